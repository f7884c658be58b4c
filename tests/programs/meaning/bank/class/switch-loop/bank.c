#include <stdio.h>

int main() {
    float bal = 100, x;
    int op;
    while (1) {
        printf("1) Deposit  2) Withdraw  3) Balance  4) Quit\n");
        printf("Choice: ");
        scanf("%d", &op);
        switch (op) {
        case 1:
            printf("Amount: ");
            scanf("%f", &x);
            bal = bal + x;
            printf("New balance: $%.2f\n", bal);
            break;
        case 2:
            printf("Amount: ");
            scanf("%f", &x);
            if (x <= bal) {
                bal = bal - x;
                printf("New balance: $%.2f\n", bal);
            } else
                printf("Error: insufficient funds\n");
            break;
        case 3:
            printf("Balance: $%.2f\n", bal);
            break;
        case 4:
            printf("Goodbye!\n");
            return 0;
        default:
            printf("Error: invalid choice\n");
        }
    }
}
