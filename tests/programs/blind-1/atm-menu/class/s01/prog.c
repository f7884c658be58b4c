#include <stdio.h>
int main() {
    float b = 500, m; int c = 0;
    while (c != 4) {
        printf("1-Balance 2-Deposit 3-Withdraw 4-Quit\n> ");
        scanf("%d", &c);
        switch (c) {
        case 1: printf("Balance is $%.2f\n", b); break;
        case 2: printf("Amount: "); scanf("%f", &m);
            if (m <= 0) { puts("Invalid amount"); break; }
            b += m; printf("Deposited $%.2f, balance is $%.2f\n", m, b); break;
        case 3: printf("Amount: "); scanf("%f", &m);
            if (m <= 0) { puts("Invalid amount"); break; }
            if (m > b) { puts("Sufficient funds"); break; }
            b -= m; printf("Withdrew $%.2f, balance is $%.2f\n", m, b); break;
        case 4: break;
        default: puts("Invalid choice");
        }
    }
    printf("Final balance is $%.2f\n", b);
}
