#include <stdio.h>
int main() {
    double p, r, sum = 0; int n;
    printf("Enter the amount: "); scanf("%lf", &p);
    printf("Enter the interest rate: "); scanf("%lf", &r);
    printf("Enter how many years: "); scanf("%d", &n);
    if (n <= 0) { printf("Years must be at least 1\n"); return 0; }
    for (int i = 1; i <= n; i++) {
        double x = p*r/100; p += x; sum += x;
        printf("Year %d: interest $%.2f, balance $%.2f\n", i, x, p);
    }
    printf("You earned $%.2f in total.\n", sum);
    return 0;
}
