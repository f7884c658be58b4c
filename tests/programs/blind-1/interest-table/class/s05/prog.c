#include <stdio.h>
int main() {
    double p, r, b; int n;
    printf("Welcome to the bank!\nPrinciple? "); scanf("%lf", &p);
    printf("Rate? "); scanf("%lf", &r);
    printf("Years? "); scanf("%d", &n);
    if (n < 1) { printf("%d is not a valid number of years\n", n); return 0; }
    printf("\nInvesting %.2f at %.1f%% for %d years\n\nYear\tIntrest\tBalance\n", p, r, n);
    b = p;
    for (int i = 1; i <= n; i++) { double x = b*r/100; b += x; printf("%d\t%.2f\t%.2f\n", i, x, b); }
    printf("\nTotal intrest after %d years is %.2f\n", n, b-p);
    return 0;
}
