#include <stdio.h>

int main() {
    float bal = 100, x;
    int op;
    while (1) {
        printf("\n--- MENU ---\n1. Deposit\n2. Withdraw\n3. Check balance\n4. Exit\n");
        printf("Select an option (1-4): ");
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
