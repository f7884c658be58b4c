#include <stdio.h>
/* Time and a half above 40 hours; tax is 20%. */
int main(void) {
    double h, r;
    printf("Hours worked: "); scanf("%lf", &h);
    printf("Hourly rate: "); scanf("%lf", &r);
    if (h < 0 || r < 0) { printf("Invalid input.\n"); return 0; }
    double g = h * r;
    if (h > 40) { g += (h - 40) * r / 2; printf("Overtime hours: %.1f\n", h - 40); }
    else printf("No overtime.\n");
    printf("Gross pay: $%.2f\nTax: $%.2f\nNet pay: $%.2f\n", g, g * 0.2, g * 0.8);
    return 0;
}
