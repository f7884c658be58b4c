#include <stdio.h>
const char *category(double b) {
    if (b >= 30) return "obese";
    if (b >= 25) return "overweight";
    if (b >= 18.5) return "normal";
    return "underweight";
}
int main() {
    double a, b;
    printf("Weight in kg: "); scanf("%lf", &a);
    printf("Height in m: "); scanf("%lf", &b);
    if (a > 0 && b > 0) printf("BMI: %.1f\nCategory: %s\n", a/(b*b), category(a/(b*b)));
    else printf("Invalid input.\n");
    return 0;
}
