#include <stdio.h>

static int gcd(int a, int b)
{
    if (b == 0)
        return a;
    return gcd(b, a % b);
}

static void reduce(int *top, int *bottom)
{
    int g = gcd(*top, *bottom);
    *top /= g;
    *bottom /= g;
}

int main(void)
{
    int a, b, c, d;

    scanf("%d %d %d %d", &a, &b, &c, &d);
    if (b == 0 || d == 0) {
        printf("Zero denominator\n");
        return 0;
    }
    int top = a * d + c * b, bottom = b * d;
    reduce(&top, &bottom);
    if (bottom == 1)
        printf("Sum: %d\n", top);
    else
        printf("Sum: %d/%d\n", top, bottom);
    return 0;
}
