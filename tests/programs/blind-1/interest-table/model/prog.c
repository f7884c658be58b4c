#include <stdio.h>
int main(void) {
    double start, rate;
    int years;
    printf("Principal: "); scanf("%lf", &start);
    printf("Rate (%%): "); scanf("%lf", &rate);
    printf("Years: "); scanf("%d", &years);
    if (years < 1) {
        printf("Invalid number of years.\n");
        return 0;
    }
    double bal = start;
    printf("Year   Interest    Balance\n");
    for (int y = 1; y <= years; y++) {
        double in = bal * rate / 100;
        bal += in;
        printf("%4d %10.2f %10.2f\n", y, in, bal);
    }
    printf("Total interest: %.2f\n", bal - start);
    return 0;
}
