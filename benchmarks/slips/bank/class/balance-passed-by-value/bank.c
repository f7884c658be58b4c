#include <stdio.h>

void deposit(int balance, int count)
{
    int amount;
    printf("Amount: ");
    scanf("%d", &amount);
    if (amount <= 0) {
        printf("Bad amount\n");
        return;
    }
    balance = balance + amount;
    count++;
}

void withdraw(int balance, int count)
{
    int amount;
    printf("Amount: ");
    scanf("%d", &amount);
    if (amount <= 0) {
        printf("Bad amount\n");
    } else if (amount > balance) {
        printf("Not enough money\n");
    } else {
        balance = balance - amount;
        count++;
    }
}

int main(void)
{
    int balance = 100;
    int count = 0;
    char selection;

    while (1) {
        printf("Choice (d, w, b, q): ");
        scanf(" %c", &selection);
        switch (selection) {
            case 'd':
                deposit(balance, count);
                break;
            case 'w':
                withdraw(balance, count);
                break;
            case 'b':
                printf("Balance: %d\n", balance);
                break;
            case 'q':
                printf("Final balance: %d\n", balance);
                printf("Transactions: %d\n", count);
                return 0;
            default:
                printf("Unknown choice\n");
        }
    }
}
