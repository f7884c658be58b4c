#include <stdio.h>

int hcf(int x, int y)
{
    if (y == 0)
    {
        return y;
    }
    else
    {
        return hcf(y, x % y);
    }
}

void add(int n1, int d1, int n2, int d2, int *n, int *d)
{
    *n = n1 * d2 + n2 * d1;
    *d = d1 * d2;
    int f = hcf(*n, *d);
    *n = *n / f;
    *d = *d / f;
}

int main()
{
    int n1, d1, n2, d2, n, d;
    scanf("%d %d", &n1, &d1);
    scanf("%d %d", &n2, &d2);
    if (d1 * d2 == 0)
    {
        printf("Zero denominator\n");
        return 0;
    }
    add(n1, d1, n2, d2, &n, &d);
    printf("Sum: %d", n);
    if (d != 1)
    {
        printf("/%d", d);
    }
    printf("\n");
    return 0;
}
