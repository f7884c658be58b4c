#include <stdio.h>
int main() {
    double w, h, b;
    printf("Enter weight: "); scanf("%lf", &w);
    printf("Enter height: "); scanf("%lf", &h);
    if (w <= 0 || h <= 0) { printf("Invalid input.\n"); return 0; }
    b = w / (h*h);
    printf("Weight %.1f, height %.2f, BMI %.1f\n", b, h, w);
    printf("Category: %s\n", b < 18.5 ? "underweight" : b < 25 ? "normal" : b < 30 ? "overweight" : "obese");
    return 0;
}
