#include <stdio.h>
int main() {
    double p, r, b; int n;
    printf("Starting amount: "); scanf("%lf", &p);
    printf("Yearly rate: "); scanf("%lf", &r);
    printf("Years: "); scanf("%d", &n);
    if (n < 1) { printf("Invalid number of years.\n"); return 0; }
    b = p;
    printf("Year\tInterest\tBalance\n");
    for (int i = 1; i <= n; i++) { double x = b*r/100; b += x; printf("%d\t%.2f\t%.2f\n", i, x, b); }
    printf("Total interest on %.2f after %d years: %.2f\n", p, n, p-b);
    return 0;
}
