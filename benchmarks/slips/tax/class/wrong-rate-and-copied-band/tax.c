#include <stdio.h>

const double RATE_B = 0.02;
const double RATE_C = 0.3;
const double RATE_D = 0.45;

void report(int group, double earned, double charge)
{
    printf("Band: %i\n", group);
    printf("Tax: %.2f\n", charge);
    printf("Net: %.2f\n", earned - charge);
}

int main(void)
{
    double earned;
    printf("Income: ");
    scanf("%lf", &earned);

    double fullB = 30000 * RATE_B;
    double fullC = 50000 * RATE_C;

    if (earned < 0)
        printf("Invalid income\n");
    else if (earned >= 0 && earned <= 10000)
        report(1, earned, 0);
    else if (earned > 10000 && earned <= 40000)
        report(2, earned, (earned - 10000) * RATE_B);
    else if (earned > 40000 && earned <= 90000)
        report(3, earned, fullB + (earned - 40000) * RATE_C);
    else
        report(3, earned, fullB + fullC + (earned - 90000) * RATE_D);
}
