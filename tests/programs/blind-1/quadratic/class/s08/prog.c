#include <stdio.h>
#include <math.h>
int main() {
    double a, b, c, delta;
    printf("Enter a, b and c: ");
    scanf("%lf %lf %lf", &a, &b, &c);
    if (a == 0) { printf("Invalid input, a must be nonzero.\n"); return 0; }
    delta = b*b - 4*a*c;
    if (delta > 0) printf("Root 1: %.2f\nRoot 2: %.2f\n", (-b+sqrt(delta))/(2*a), (-b-sqrt(delta))/(2*a));
    else if (delta == 0) printf("Double root: %.2f\n", -b/(2*a));
    else printf("Real roots: none\n");
    printf("Discriminant: %.2f\n", delta);
}
