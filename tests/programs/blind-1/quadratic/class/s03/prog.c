#include <stdio.h>
#include <math.h>
int main() {
    double x, y, z;
    printf("Enter a, b and c: ");
    scanf("%lf%lf%lf", &x, &y, &z);
    if (x != 0) {
        double t = y*y - 4*x*z, m = -y/(2*x);
        printf("Discriminant: %.2lf\n", t);
        if (t < 0) puts("No real roots.");
        else if (t > 0) printf("Two real roots: %.2lf and %.2lf\n", m + sqrt(t)/(2*x), m - sqrt(t)/(2*x));
        else printf("One real root: %.2lf\n", m);
    } else puts("Not a quadratic equation.");
}
