#include <stdio.h>

int main(void)
{
    int balance = 100;
    double amount;
    int choice;
    do {
        printf("1) Deposit  2) Withdraw  3) Balance  4) Quit\n");
        printf("Choice: ");
        scanf("%d", &choice);
        if (choice == 1) {
            printf("Enter amount: ");
            scanf("%lf", &amount);
            balance += amount;
            printf("Balance is now $%d.00\n", balance);
        } else if (choice == 2) {
            printf("Enter amount: ");
            scanf("%lf", &amount);
            if (amount > balance) {
                printf("Error: insufficient funds\n");
            } else {
                balance -= amount;
                printf("Balance is now $%d.00\n", balance);
            }
        } else if (choice == 3) {
            printf("Balance: $%d.00\n", balance);
        } else if (choice != 4) {
            printf("Error: invalid choice\n");
        }
    } while (choice != 4);
    printf("Goodbye!\n");
    return 0;
}
