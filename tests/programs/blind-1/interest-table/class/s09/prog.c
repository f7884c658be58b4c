#include <stdio.h>
int main() {
    double p, r, b; int n;
    printf("Enter principal: "); scanf("%lf", &p);
    printf("Enter rate: "); scanf("%lf", &r);
    printf("Enter years: "); scanf("%d", &n);
    if (n < 1) { printf("Invalid number of years!\n"); return 0; }
    b = p;
    printf("Year  Interest  Balance\n");
    for (int i = 1; i <= n; i++) { b += p*r/100; printf("%-5d %-9.2f %.2f\n", i, p*r/100, b); }
    printf("Total interest: %.2f\n", b-p);
    return 0;
}
