#include <stdio.h>

int main()
{
    float amount, rate, tip, total, each;
    int pct;
    int n;

    printf("Bill amount: ");
    scanf("%f", &amount);
    printf("Tip percent: ");
    scanf("%d", &pct);
    printf("People: ");
    scanf("%d", &n);

    // turn the percent into a decimal
    rate = pct / 100;
    tip = amount * rate;
    total = amount + tip;

    if (n > 0)
    {
        each = total / n;
        printf("Tip: %.2f\n", tip);
        printf("Total: %.2f\n", total);
        printf("Each pays: %.2f\n", each);
    }
    else
    {
        printf("Nobody to pay\n");
    }
    return 0;
}
