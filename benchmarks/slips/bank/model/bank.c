#include <stdio.h>

int main(void)
{
    int balance = 100, done = 0, amount;
    char choice;

    do {
        printf("Choice (d, w, b, q): ");
        if (scanf(" %c", &choice) != 1)
            break;
        switch (choice) {
        case 'd':
            printf("Amount: ");
            scanf("%d", &amount);
            if (amount <= 0) {
                printf("Bad amount\n");
            } else {
                balance += amount;
                done++;
            }
            break;
        case 'w':
            printf("Amount: ");
            scanf("%d", &amount);
            if (amount <= 0) {
                printf("Bad amount\n");
            } else if (amount > balance) {
                printf("Not enough money\n");
            } else {
                balance -= amount;
                done++;
            }
            break;
        case 'b':
            printf("Balance: %d\n", balance);
            break;
        case 'q':
            break;
        default:
            printf("Unknown choice\n");
        }
    } while (choice != 'q');
    printf("Final balance: %d\n", balance);
    printf("Transactions: %d\n", done);
    return 0;
}
