#include <stdio.h>

int main(void)
{
    double bill;
    int percent, people;

    printf("Bill amount: ");
    scanf("%lf", &bill);
    printf("Tip percent: ");
    scanf("%d", &percent);
    printf("People: ");
    scanf("%d", &people);

    if (people < 1) {
        printf("Nobody to pay\n");
        return 0;
    }
    double tip = bill * percent / 100.0;
    double total = bill + tip;
    printf("Tip: %.2f\n", tip);
    printf("Total: %.2f\n", total);
    printf("Each pays: %.2f\n", total / people);
    return 0;
}
