#include <stdio.h>
#include <math.h>
int main() {
    float a, b, c;
    printf("Input the coefficients: ");
    scanf("%f %f %f", &a, &b, &c);
    if (!a) { printf("Not a quadratic equation!\n"); return 0; }
    float d = b*b - 4*a*c;
    printf("Discriminant = %.2f\n", d);
    if (d > 0) printf("Two real roots: %.2f and %.2f\n", (-b+sqrt(d))/(2*a), (-b-sqrt(d))/(2*a));
    else if (d == 0) printf("One real root: %.2f\n", -b/(2*a));
    else printf("The roots are real.\n");
}
