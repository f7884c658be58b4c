#include <stdio.h>
int main() {
    double h, r, gross, net;
    printf("Enter hours: "); scanf("%lf", &h);
    printf("Enter rate: "); scanf("%lf", &r);
    if (h < 0 || r < 0) { puts("Invalid input!"); return 0; }
    gross = h > 40 ? r * (40 + 1.5 * (h - 40)) : h * r;
    net = gross * 0.8;
    if (h > 40) printf("Overtime hours = %.1f\n", h - 40); else puts("No overtime");
    printf("Pay after tax = $%.2f\n", gross);
    printf("Tax = $%.2f\n", gross - net);
    printf("Pay before tax = $%.2f\n", net);
    return 0;
}
