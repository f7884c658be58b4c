#include <stdio.h>
int main(void) {
    double w, h, bmi;
    printf("Weight in kg: ");
    scanf("%lf", &w);
    printf("Height in m: ");
    scanf("%lf", &h);
    if (w <= 0 || h <= 0) { printf("Invalid input.\n"); return 0; }
    bmi = w / (h * h);
    printf("BMI: %.1f\n", bmi);
    if (bmi < 18.5) printf("Category: underweight\n");
    else if (bmi < 25) printf("Category: normal\n");
    else if (bmi < 30) printf("Category: overweight\n");
    else printf("Category: obese\n");
    return 0;
}
