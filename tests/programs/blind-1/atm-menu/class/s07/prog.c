#include <stdio.h>
double ask(void) { double v; printf("Amount: "); scanf("%lf", &v); return v; }
int main() {
    double total = 500, v; int c;
    while (1) {
        puts("1) Balance 2) Deposit 3) Withdraw 4) Quit");
        printf("Choice: "); scanf("%d", &c);
        switch (c) {
        case 1: printf("Balance: $%.2f\n", total); break;
        case 2: v = ask();
            if (v > 0) { total += v; printf("Deposited $%.2f. New balance: $%.2f\n", v, total); }
            else puts("Invalid amount.");
            break;
        case 3: v = ask();
            if (v > total) puts("Insufficient funds.");
            else if (v > 0) { total -= v; printf("Withdrew $%.2f. New balance: $%.2f\n", v, total); }
            else puts("Invalid amount.");
            break;
        case 4: printf("Final balance: $%.2f\n", total); return 0;
        default: puts("Invalid choice.");
        }
    }
}
