#include <stdio.h>
int main(void) {
    double w, h, x;
    puts("BMI Calculator\n--------------");
    puts("Under 18.5 underweight, 18.5-24.9 normal, 25-29.9 overweight, 30+ obese");
    printf("Weight: "); scanf("%lf", &w);
    printf("Height: "); scanf("%lf", &h);
    if (h <= 0 || w <= 0) { puts("Invalid input!"); return 0; }
    x = w / (h*h);
    printf("BMI = %.1f\n", x);
    printf("Category = %s\n", x < 18.5 ? "Underweight" : x < 25 ? "Normal" : x < 30 ? "Overweight" : "Obese");
    return 0;
}
