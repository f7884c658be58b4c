#include <stdio.h>
int main() {
    double w, h, bmi;
    printf("Weight in kg: "); scanf("%lf", &w);
    printf("Height in m: "); scanf("%lf", &h);
    if (w <= 0 || h <= 0) { printf("Bad input.\n"); return 0; }
    bmi = w / (h*h);
    printf("Body mass index: %.1f\n", bmi);
    if (bmi < 18.5) printf("You are above the normal range\n");
    else if (bmi < 25) printf("You are in the normal range\n");
    else if (bmi < 30) printf("You are below the normal range\n");
    else printf("You are obese\n");
    return 0;
}
