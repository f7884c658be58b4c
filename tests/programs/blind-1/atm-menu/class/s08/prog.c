#include <stdio.h>
int main() {
    double acc = 500, in; int sel = 0;
    while (sel != 4) {
        printf("1) Balance\n2) Deposit\n3) Withdraw\n4) Quit\nChoice: "); scanf("%d", &sel);
        if (sel == 1) printf("Balance: $%.2f\n", acc);
        else if (sel == 2) { printf("Deposit amount: $"); scanf("%lf", &in);
            if (in <= 0) puts("Invalid amount, try again.");
            else { acc += in; printf("New balance: $%.2f (deposited $%.2f)\n", acc, in); }
        } else if (sel == 3) { printf("Withdraw amount: $"); scanf("%lf", &in);
            if (in <= 0) puts("Invalid amount, try again.");
            else if (in <= acc) { acc -= in; printf("New balance: $%.2f (withdrew $%.2f)\n", acc, in); }
            else puts("Declined: balance too low.");
        } else if (sel != 4) puts("Invalid choice, try again.");
    }
    printf("Goodbye.\nFinal balance: $%.2f\n", acc);
}
