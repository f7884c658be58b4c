#include <stdio.h>

int main()
{
    int a[10][10];
    int m, n, i, j;
    int sum = 0;

    scanf("%d%d", &m, &n);
    for (i = 0; i < m; i++)
        for (j = 0; j < n; j++)
            scanf("%d", &a[i][j]);

    printf("Row sums:");
    for (i = 0; i < m; i++)
    {
        for (j = 0; j < n; j++)
            sum = sum + a[i][j];
        printf(" %d", sum);
    }
    printf("\n");

    printf("Column sums:");
    for (j = 0; j < n; j++)
    {
        sum = 0;
        for (i = 0; i < m; i++)
            sum = sum + a[i][j];
        printf(" %d", sum);
    }
    printf("\n");

    int max = a[0][0], x = 1, y = 1;
    for (i = 0; i < m; i++)
        for (j = 0; j < n; j++)
            if (a[i][j] > max)
            {
                max = a[i][j];
                x = i + 1;
                y = j + 1;
            }
    printf("Largest: %d at row %d, column %d\n", max, x, y);
    return 0;
}
