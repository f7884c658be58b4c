#include <stdio.h>
int main() {
    double h, r, g;
    printf("Welcome to payroll\nHours worked: "); scanf("%lf", &h);
    printf("Hourly rate: "); scanf("%lf", &r);
    if (h < 0 || r < 0) { printf("Invalid input.\n"); return 0; }
    if (h > 40) { printf("Overtime hours: %.1f\n", h - 40); g = (1.5 * h - 20) * r; }
    else { printf("No overtime.\n"); g = r * h; }
    printf("Gross pay: $%.2f\n", g);
    printf("Net pay after 20%% tax: $%.2f\n", g * 0.8);
    return 0;
}
