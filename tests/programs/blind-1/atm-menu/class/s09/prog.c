#include <stdio.h>
int main() {
    float s = 500, x; int c;
    do {
        printf("1) Balance 2) Deposit 3) Withdraw 4) Quit\nPick: "); scanf("%d", &c);
        if (c == 1) printf("Balance: $%.2f\n", s);
        else if (c == 2 || c == 3) {
            printf("Amount: "); scanf("%f", &x);
            if (c == 2 && x > 0) { s += x; printf("Added $%.2f. Balance now $%.2f\n", x, s); }
            else if (c == 3 && x > 0 && x <= s) { s -= x; printf("Removed $%.2f. Balance now $%.2f\n", x, s); }
            else puts("You do not have enough money.");
        } else if (c != 4) puts("No such choice.");
    } while (c != 4);
    printf("Final balance: $%.2f\n", s);
}
