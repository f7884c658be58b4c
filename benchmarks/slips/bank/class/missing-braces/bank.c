#include <stdio.h>

#define START 100

int main(void)
{
    char letter;
    int account = START, numTrans = 0;
    int in, out;

    printf("Choice (d, w, b, q): ");
    scanf(" %c", &letter);
    while (letter != 'q') {
        switch (letter) {
        case 'w':
            printf("Amount: ");
            scanf("%d", &out);
            if (out <= 0)
                printf("Bad amount\n");
            else if (account < out)
                printf("Not enough money\n");
            else
                account -= out;
                numTrans += 1;
            break;
        case 'd':
            printf("Amount: ");
            scanf("%d", &in);
            if (in > 0) {
                account += in;
                numTrans += 1;
            } else
                printf("Bad amount\n");
            break;
        case 'b':
            printf("Balance: %d\n", account);
            break;
        default:
            printf("Unknown choice\n");
        }
        printf("Choice (d, w, b, q): ");
        scanf(" %c", &letter);
    }
    printf("Final balance: %d\n", account);
    printf("Transactions: %d\n", numTrans);
    return 0;
}
