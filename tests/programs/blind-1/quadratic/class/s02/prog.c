#include <stdio.h>
#include <math.h>
int main() {
    double a, b, c, disc;
    printf("Type a b c: ");
    scanf("%lf %lf %lf", &a, &b, &c);
    if (a == 0) { puts("This is not a quadratic."); return 0; }
    disc = b*b - 4*a*c;
    printf("With a=%g, b=%g, c=%g the discriminant is %.2f\n", a, b, c, disc);
    if (disc < 0) puts("No real roots.");
    else if (disc == 0) printf("One root -> %.2f\n", b/(2*a));
    else printf("Two roots -> %.2f, %.2f\n", (-b+sqrt(disc))/(2*a), (-b-sqrt(disc))/(2*a));
    return 0;
}
