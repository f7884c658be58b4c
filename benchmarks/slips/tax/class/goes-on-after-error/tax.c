// Income tax calculator
#include <stdio.h>

int main(void)
{
    double gross;
    double taxes = 0.0;
    int taxBand = 1;

    printf("Income: ");
    scanf("%lf", &gross);

    if (gross < 0.0) {
        printf("Invalid income\n");
    }

    double rest = gross;
    if (rest > 90000) {
        taxes += (rest - 90000) * 0.45;
        rest = 90000;
        taxBand++;
    }
    if (rest > 40000) {
        taxes += (rest - 40000) * 0.30;
        rest = 40000;
        taxBand++;
    }
    if (rest > 10000) {
        taxes += (rest - 10000) * 0.20;
        taxBand++;
    }

    printf("Band: %d\n", taxBand);
    printf("Tax: %.2f\n", taxes);
    printf("Net: %.2f\n", gross - taxes);
    return 0;
}
