#include <stdio.h>
#include <math.h>
int main() {
    double a, b, c;
    printf("enter a, b and c:");
    scanf("%lf %lf %lf", &a, &b, &c);
    if (a == 0) { printf("not a quadradic equation\n"); return 0; }
    double d = pow(b, 2) - 4*a*c;
    printf("descriminant: %.2f\n", d);
    if (d > 0) {
        double lo = (-b - sqrt(d))/(2*a), hi = (-b + sqrt(d))/(2*a);
        printf("two real roots: %.2f, %.2f\n", lo, hi);
    }
    if (d == 0) printf("one real root: %.2f\n", -b/(2*a));
    if (d < 0) printf("no real roots\n");
}
