#include <stdio.h>
int main() {
    double bal = 500, amt; int c;
    do {
        printf("[1] Balance [2] Deposit [3] Withdraw [4] Quit\nYour choice: "); scanf("%d", &c);
        if (c == 1) printf("Your balance: $%.2f\n", bal);
        else if (c == 2) { printf("Amount: "); scanf("%lf", &amt);
            if (amt <= 0) puts("Bad amount.");
            else { bal += amt; printf("Deposited $%.2f. Your balance: $%.2f\n", amt, bal); }
        } else if (c == 3) { printf("Amount: "); scanf("%lf", &amt);
            if (amt <= 0) puts("Bad amount.");
            else if (amt > bal) puts("Not enough funds.");
            else { printf("Withdrew $%.2f. Your new balance: $%.2f\n", amt, bal); bal -= amt; }
        } else if (c != 4) puts("Bad choice.");
    } while (c != 4);
    printf("Your final balance: $%.2f\n", bal);
}
