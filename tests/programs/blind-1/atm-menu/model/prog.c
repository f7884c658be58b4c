#include <stdio.h>
int main(void) {
    double bal = 500, x;
    int ch;
    do {
        printf("1) Balance 2) Deposit 3) Withdraw 4) Quit\nChoice: ");
        if (scanf("%d", &ch) != 1) return 1;
        if (ch == 1) printf("Balance: $%.2f\n", bal);
        else if (ch == 2 || ch == 3) {
            printf("Amount: ");
            scanf("%lf", &x);
            if (x <= 0) printf("Invalid amount.\n");
            else if (ch == 2) { bal += x; printf("Deposited $%.2f. New balance: $%.2f\n", x, bal); }
            else if (x > bal) printf("Insufficient funds.\n");
            else { bal -= x; printf("Withdrew $%.2f. New balance: $%.2f\n", x, bal); }
        } else if (ch != 4) printf("Invalid choice.\n");
    } while (ch != 4);
    printf("Final balance: $%.2f\n", bal);
    return 0;
}
