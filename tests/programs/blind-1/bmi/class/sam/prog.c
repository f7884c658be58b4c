#include <stdio.h>
int main() {
    double w, h, b;
    printf("How much do you weigh? "); scanf("%lf", &w);
    printf("How tall are you? "); scanf("%lf", &h);
    if (w <= 0 || h <= 0) { printf("Invalid input\n"); return 0; }
    b = w / (h*h);
    printf("You entered %.1f kg and %.2f m\n", w, h);
    printf("Your BMI category: %s\n", b < 18.5 ? "underweight" : b < 25 ? "normal" : b < 30 ? "overweight" : "obese");
    return 0;
}
