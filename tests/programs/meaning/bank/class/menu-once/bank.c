#include <stdio.h>

int main(void)
{
    double balance = 100, amount;
    int choice;
    printf("1) Deposit  2) Withdraw  3) Balance  4) Quit\n");
    do {
        printf("Choice: ");
        scanf("%d", &choice);
        if (choice == 1) {
            printf("Amount: ");
            scanf("%lf", &amount);
            balance += amount;
            printf("New balance: $%.2f\n", balance);
        } else if (choice == 2) {
            printf("Amount: ");
            scanf("%lf", &amount);
            if (amount > balance) {
                printf("Error: insufficient funds\n");
            } else {
                balance -= amount;
                printf("New balance: $%.2f\n", balance);
            }
        } else if (choice == 3) {
            printf("Balance: $%.2f\n", balance);
        } else if (choice != 4) {
            printf("Error: invalid choice\n");
        }
    } while (choice != 4);
    printf("Goodbye!\n");
    return 0;
}
