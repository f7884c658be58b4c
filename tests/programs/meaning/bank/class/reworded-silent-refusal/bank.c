#include <stdio.h>

int main() {
    float bal = 100, x;
    int op;
    while (1) {
        printf("1 - deposit\n2 - withdraw\n3 - balance\n4 - quit\n");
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
            }
            break;
        case 3:
            printf("Balance: $%.2f\n", bal);
            break;
        case 4:
            printf("Bye\n");
            return 0;
        default:
            printf("Invalid option\n");
        }
    }
}
