#include <stdio.h>
#include <math.h>
int main() {
    float a, b, c, D;
    printf("*** QUADRATIC SOLVER ***\nCoefficients please: ");
    scanf("%f%f%f", &a, &b, &c);
    D = b*b - 4*a*c;
    if (a == 0) printf("Error: a cannot be zero\n");
    else if (D < 0) printf("D = %.2f\nThe roots are imaginary\n", D);
    else if (D == 0) printf("D = %.2f\nx = %.2f\n", D, -b/(2*a));
    else printf("D = %.2f\nx1 = %.2f\nx2 = %.2f\n", D, (-b+sqrt(D))/(2*a), (-b-sqrt(D))/(2*a));
    return 0;
}
