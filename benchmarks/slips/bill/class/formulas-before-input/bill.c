#include <stdio.h>

int main(void)
{
    // variables
    double billAmount = 0;
    double tipPercent = 0;
    int numPeople = 1;

    // formulas
    double tip = billAmount * tipPercent / 100;
    double total = billAmount + tip;
    double perPerson = total / numPeople;

    // input
    printf("Bill amount: ");
    scanf("%lf", &billAmount);
    printf("Tip percent: ");
    scanf("%lf", &tipPercent);
    printf("People: ");
    scanf("%d", &numPeople);

    // output
    if (numPeople >= 1) {
        printf("Tip: %.2f\n", tip);
        printf("Total: %.2f\n", total);
        printf("Each pays: %.2f\n", perPerson);
    } else {
        printf("Nobody to pay\n");
    }

    return 0;
}
