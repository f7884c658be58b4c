#include <stdio.h>
int main() {
    double a, r, earned = 0; int n;
    printf("Amount: "); scanf("%lf", &a);
    printf("Rate: "); scanf("%lf", &r);
    printf("Years: "); scanf("%d", &n);
    if (n < 1) { printf("Years must be positive\n"); return 0; }
    for (int y = 1; y <= n; y++) {
        double i = a*r/100; a += i; earned += i;
        printf("In year %d you earn %.2f and have %.2f\n", y, i, a);
    }
    printf("Your final balance is %.2f\n", earned);
    return 0;
}
