#include <stdio.h>
#define TAX 0.20
int main() {
    double hours, rate, gross;
    printf("Enter the hours worked: "); scanf("%lf", &hours);
    printf("Enter the hourly rate: $"); scanf("%lf", &rate);
    if (hours < 0 || rate < 0) { printf("Invaild input, please run again.\n"); return 0; }
    gross = hours * rate;
    if (hours > 40) { gross += rate / 2 * (hours - 40); printf("\nOver time hours: %.2f\n", hours - 40); }
    else printf("\nNo over time this week.\n");
    printf("Gross Pay: $ %.2f, Tax Withheld: $ %.2f, Net Pay: $ %.2f\n", gross, gross * TAX, gross * (1 - TAX));
    printf("Have a nice day\n");
    return 0;
}
