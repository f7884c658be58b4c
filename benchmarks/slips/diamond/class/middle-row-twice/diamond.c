#include <stdio.h>

int main()
{
    int n = 0, i, j, k;

    while (n < 1 || n > 9)
    {
        printf("Size (1-9): ");
        scanf("%d", &n);
    }

    // top
    for (i = 0; i < n; i++)
    {
        for (j = n - 1; j > i; j--)
            printf(" ");
        for (k = 0; k <= 2 * i; k++)
            printf("*");
        printf("\n");
    }

    // bottom
    for (i = n - 1; i >= 0; i--)
    {
        for (j = n - 1; j > i; j--)
            printf(" ");
        for (k = 0; k <= 2 * i; k++)
            printf("*");
        printf("\n");
    }
    return 0;
}
