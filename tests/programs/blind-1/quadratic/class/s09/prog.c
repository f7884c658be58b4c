#include <stdio.h>
#include <math.h>
int main() {
    double A, B, C;
    printf("Enter A, B and C: ");
    scanf("%lf %lf %lf", &A, &B, &C);
    printf("DEBUG b*b=%f\n", B*B);
    if (A == 0) printf("NOT A QUADRATIC EQUATION\n");
    else {
        double q = B*B - 4*A*C;
        printf("DISCRIMINANT\t%.2f\n", q);
        if (q > 0) printf("2 REAL ROOTS\t%.2f\t%.2f\n", (-B+sqrt(q))/2/A, (-B-sqrt(q))/2/A);
        else if (q < 0) printf("0 REAL ROOTS\n");
        else printf("1 REAL ROOT\t%.2f\n", -B/2/A);
    }
    printf("Bye!\n");
}
