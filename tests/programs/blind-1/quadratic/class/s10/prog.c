#include <stdio.h>
#include <math.h>
int main() {
    double a, b, c;
    printf("Please enter a, b, c: ");
    scanf("%lf %lf %lf", &a, &b, &c);
    if (a == 0) { printf("Not a quadratic equation.\n"); return 0; }
    double d = b*b - 4*a*c;
    printf("The discriminant is %.2f\n", d);
    if (d < 0) printf("There are no real roots\n");
    else if (d == 0) printf("The root is %.2f\n", -b/2*a);
    else printf("The roots are %.2f and %.2f\n", (-b+sqrt(d))/2*a, (-b-sqrt(d))/2*a);
}
