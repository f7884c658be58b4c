#include <stdio.h>

int main() {
    float b, t, tipAmt, sum;
    int ppl;

    printf("Enter the bill: ");
    scanf("%f", &b);
    printf("Enter the tip (%%): ");
    scanf("%f", &t);
    printf("Enter number of people: ");
    scanf("%d", &ppl);

    if (ppl < 0)
        printf("Error, nobody to pay.\n");
    else {
        tipAmt = t / 100 * b;
        sum = b + t;
        printf("Tip amount = %.2f\n", tipAmt);
        printf("Total bill = %.2f\n", sum);
        printf("Per person = %.2f\n", sum / ppl);
    }
}
