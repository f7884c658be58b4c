#include <stdio.h>
#include <math.h>
int main(void) {
    int a, b, c;
    printf("Give me three numbers\n");
    scanf("%d %d %d", &a, &b, &c);
    printf("You entered a = %d, b = %d, c = %d.\n", a, b, c);
    if (a == 0) { printf("That equation is linear, not quadratic.\n"); return 0; }
    double d = b*b - 4*a*c;
    printf("Its discriminant is %.2f, so ", d);
    if (d < 0) printf("it doesn't have any real solutions.\n");
    else if (d == 0) printf("it has a repeated root at %.2f.\n", -b/(2.0*a));
    else printf("the solutions are %.2f and %.2f.\n", (-b+sqrt(d))/(2*a), (-b-sqrt(d))/(2*a));
    return 0;
}
