#include <stdio.h>
int main() {
    double amt, r, tot = 0; int n, y = 0;
    printf("Principal: "); scanf("%lf", &amt);
    printf("Rate (%%): "); scanf("%lf", &r);
    printf("Years: "); scanf("%d", &n);
    if (n > 0) {
        puts("Year   Interest    Balance");
        while (y++ < n) { double i = amt*r/100; tot += i; amt += i; printf("%4d %10.2f %10.2f\n", y, i, amt); }
        printf("Total interest: %.2f\n", tot);
    } else puts("Invalid number of years.");
    return 0;
}
