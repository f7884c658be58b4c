#include <stdio.h>
int main(void) {
    double h, r;
    printf("Hours worked: "); scanf("%lf", &h);
    printf("Hourly rate: "); scanf("%lf", &r);
    if (h < 0 || r < 0) { puts("That input is not valid."); return 0; }
    double ot = h > 40 ? h - 40 : 0;
    double g = (h - ot) * r + ot * r * 1.5, t = g * 20 / 100;
    printf("Net pay: $%.2f\n", g - t);
    printf("Gross pay: $%.2f\n", g);
    printf("Tax: $%.2f\n", t);
    if (ot > 0) printf("Overtime hours: %.1f\n", ot); else puts("No overtime.");
    return 0;
}
