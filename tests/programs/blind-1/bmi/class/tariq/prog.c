#include <stdio.h>
int main() {
    double w, h, h2, b;
    printf("Weight in kg: "); scanf("%lf", &w);
    printf("Height in m: "); scanf("%lf", &h);
    if (w <= 0 || h <= 0) { printf("Please only use numbers greater than 0.\n"); return 0; }
    h2 = h*h;
    printf("h2=%f\n", h2);
    b = w / h2;
    printf("BMI: %.1f kg/m^2\n", b);
    if (b < 18.5) printf("Result: underweight\n");
    else if (b < 25) printf("Result: healthy weight\n");
    else if (b < 30) printf("Result: overweight\n");
    else printf("Result: obese\n");
    return 0;
}
