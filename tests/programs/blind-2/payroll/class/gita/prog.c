#include <stdio.h>
int main() {
    float h, r, g;
    printf("Hours worked? "); scanf("%f", &h);
    printf("Hourly rate? "); scanf("%f", &r);
    if (h < 0 || r < 0) { printf("Invalid input\n"); return 0; }
    g = h * r;
    if (h > 40) { g += (h - 40) * r * 0.5; printf("Overtime hours: %.1f\n", h - 40); }
    else if (h == 40) printf("You get overtime.\n");
    else printf("You get no overtime.\n");
    printf("Gross: $%.2f\nTax: $%.2f\nNet: $%.2f\n", g, g * 0.2, g - g * 0.2);
    return 0;
}
