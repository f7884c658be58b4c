#include <stdio.h>

int main()
{
    int money = 100;
    int count = 0;
    int x;
    char op = ' ';

    while (op != 'q')
    {
        printf("Choice (d, w, b, q): ");
        scanf(" %c", &op);

        switch (op)
        {
            case 'd':
                printf("Amount: ");
                scanf("%d", &x);
                if (x > 0)
                {
                    money = money + x;
                    count = count + 1;
                }
                else
                    printf("Bad amount\n");
                break;
            case 'w':
                printf("Amount: ");
                scanf("%d", &x);
                if (x < 1)
                    printf("Bad amount\n");
                else if (x <= money)
                {
                    money = money - x;
                    count = count + 1;
                }
                else
                    printf("Not enough money\n");
            case 'b':
                printf("Balance: %d\n", money);
                break;
            case 'q':
                printf("Final balance: %d\n", money);
                printf("Transactions: %d\n", count);
                break;
            default:
                printf("Unknown choice\n");
                break;
        }
    }
    return 0;
}
