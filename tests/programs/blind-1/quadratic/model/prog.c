#include <stdio.h>
#include <math.h>
int main(void) {
    double a, b, c;
    printf("Enter a, b and c: ");
    scanf("%lf %lf %lf", &a, &b, &c);
    if (a == 0) { printf("Not a quadratic equation.\n"); return 0; }
    double d = b * b - 4 * a * c;
    printf("Discriminant: %.2f\n", d);
    if (d > 0) printf("Two real roots: %.2f and %.2f\n", (-b + sqrt(d)) / (2 * a), (-b - sqrt(d)) / (2 * a));
    else if (d == 0) printf("One real root: %.2f\n", -b / (2 * a));
    else printf("No real roots.\n");
    return 0;
}
