#include <stdio.h>

int main(void)
{
    double amount;
    int choice;
    do {
        printf("1) Deposit  2) Withdraw  3) Balance  4) Quit\n");
        printf("Choice: ");
        scanf("%d", &choice);
        if (choice == 1 || choice == 2) {
            printf("Amount: ");
            scanf("%lf", &amount);
        }
    } while (choice != 4);
    printf("Goodbye!\n");
    return 0;
}
