#include <stdio.h>
#include <math.h>
int main() {
    double a, b, c, d, r1, r2;
    printf("a b c? ");
    scanf("%lf %lf %lf", &a, &b, &c);
    if (a == 0) { printf("Not quadratic\n"); return 0; }
    d = b*b - 4*a*c;
    printf("Discriminant: %.2f\n", d);
    if (d > 0) {
        r1 = (-b + sqrt(d))/(2*a); r2 = (-b - sqrt(d))/(2*a);
        printf("Two complex roots: %.2f and %.2f\n", r1, r2);
    } else if (d == 0) printf("One real root: %.2f\n", -b/(2*a));
    else printf("No real roots\n");
}
