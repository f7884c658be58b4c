#include <stdio.h>
int main() {
    double bal = 500, a; int c, loops = 0;
    do {
        printf("1) BALANCE 2) DEPOSIT 3) WITHDRAW 4) QUIT\nCHOICE: "); scanf("%d", &c);
        printf("[debug] loop %d got %d\n", ++loops, c);
        if (c == 1) printf("BALANCE: $%.2f\n", bal);
        else if (c == 4) printf("FINAL BALANCE: $%.2f\n", bal);
        else if (c != 2 && c != 3) puts("WRONG CHOICE!");
        else { printf("AMOUNT: "); scanf("%lf", &a);
            if (a <= 0) puts("WRONG AMOUNT!");
            else if (c == 2) { bal += a; printf("DEPOSITED $%.2f | NEW BALANCE $%.2f\n", a, bal); }
            else if (a > bal) puts("NOT ENOUGH FUNDS!");
            else { bal -= a; printf("WITHDREW $%.2f | NEW BALANCE $%.2f\n", a, bal); }
        }
    } while (c != 4);
}
