#include <stdio.h>

int main(void)
{
    double income, tax;
    int band;

    printf("Income: ");
    scanf("%lf", &income);
    if (income < 0) {
        printf("Invalid income\n");
        return 0;
    }
    if (income <= 10000) {
        band = 1;
        tax = 0;
    } else if (income <= 40000) {
        band = 2;
        tax = (income - 10000) * 0.20;
    } else if (income <= 90000) {
        band = 3;
        tax = 6000 + (income - 40000) * 0.30;
    } else {
        band = 4;
        tax = 21000 + (income - 90000) * 0.45;
    }
    printf("Band: %d\n", band);
    printf("Tax: %.2f\n", tax);
    printf("Net: %.2f\n", income - tax);
    return 0;
}
