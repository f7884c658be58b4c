#include <stdio.h>
int main() {
    double p, r, s = 0; int t;
    printf("p: "); scanf("%lf", &p);
    printf("r: "); scanf("%lf", &r);
    printf("t: "); scanf("%d", &t);
    if (t < 1) { printf("can't make a table for that many years\n"); return 0; }
    r = r/100;
    printf("DEBUG r=%f\n", r);
    printf("year,interest,balance\n");
    for (int i = 1; i <= t; i++) { double x = p*r; s += x; p += x; printf("%d, %.2f, %.2f\n", i, x, p); }
    printf("total interest %.2f\n", s);
    return 0;
}
