#include <stdio.h>
int main() {
    double h, r, total;
    printf("Hours: "); scanf("%lf", &h);
    printf("Rate: "); scanf("%lf", &r);
    if (h < 0 || r < 0) { printf("Bad input.\n"); return 0; }
    printf("For %.1f hours at $%.2f per hour:\n", h, r);
    if (h > 40) { printf("Overtime hours: %.1f\n", h); total = 40 * r + (h - 40) * 1.5 * r; }
    else { printf("No overtime.\n"); total = h * r; }
    printf("Gross pay: $%.2f\nTax: $%.2f\nNet pay: $%.2f\n", total, total * .2, total * .8);
    return 0;
}
