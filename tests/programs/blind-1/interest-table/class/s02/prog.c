#include <stdio.h>
int main() {
    double p, r, t = 0; int n;
    printf("Principal: "); scanf("%lf", &p);
    printf("Rate: "); scanf("%lf", &r);
    printf("Years: "); scanf("%d", &n);
    if (n < 1) { printf("Invalid years\n"); return 0; }
    printf("Year | Balance | Interest\n");
    for (int i = 1; i <= n; i++) {
        double x = p*r/100; p += x; t += x;
        printf("%d | %.2f | %.2f\n", i, x, p);
    }
    printf("Total interest: %.2f\n", t);
    return 0;
}
