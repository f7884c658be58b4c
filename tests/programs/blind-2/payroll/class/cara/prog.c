#include <stdio.h>
int main() {
    double hours, rate, extra = 0;
    printf("Hours worked: "); scanf("%lf", &hours);
    printf("Hourly rate: "); scanf("%lf", &rate);
    if (hours >= 0 && rate >= 0) {
        if (hours > 40) extra = hours - 40;
        if (extra > 0) printf("Overtime hours: %.1f\n", extra); else puts("No overtime.");
        double gross = (hours + extra * 0.5) * rate, tax = gross / 5;
        printf("Gross pay: $%.2f\n", gross);
        printf("Tax: $%.2f\n", tax);
        printf("Net pay: $%.2f\n", gross - tax);
    } else puts("Invalid input.");
    return 0;
}
