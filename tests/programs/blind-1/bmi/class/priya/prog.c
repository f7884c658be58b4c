#include <stdio.h>
int main() {
    float wt, ht, bmi;
    printf("weight(kg): "); scanf("%f", &wt);
    printf("height(m): "); scanf("%f", &ht);
    if (wt <= 0 || ht <= 0) { printf("Can't calculate a BMI from that\n"); return 0; }
    bmi = wt / (ht*ht);
    if (bmi < 18.5) printf("UNDERWEIGHT");
    else if (bmi < 25) printf("NORMAL");
    else if (bmi < 30) printf("OVERWEIGHT");
    else printf("OBESE");
    printf(" (bmi %.1f)\n", bmi);
    return 0;
}
