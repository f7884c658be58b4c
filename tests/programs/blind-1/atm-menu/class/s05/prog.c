#include <stdio.h>
int main() {
    double b = 500, x; int k = 0;
    puts("ATM: 1=Balance, 2=Deposit, 3=Withdraw, 4=Quit");
    while (k != 4) {
        printf("Option? "); scanf("%d", &k);
        switch (k) {
        case 1: printf("Current balance = %.2f USD\n", b); break;
        case 2: case 3:
            printf("Sum? "); scanf("%lf", &x);
            if (x <= 0) printf("ERROR: %.2f is not a valid amount\n", x);
            else if (k == 3 && x > b) printf("ERROR: cannot withdraw %.2f, you only have %.2f\n", x, b);
            else { b += k == 2 ? x : -x; printf("%s of %.2f OK\nCurrent balance = %.2f USD\n", k == 2 ? "Deposit" : "Withdrawal", x, b); }
            break;
        case 4: printf("Closing balance = %.2f USD\n", b); break;
        default: printf("ERROR: unknown option %d\n", k);
        }
    }
}
