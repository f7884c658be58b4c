#include <stdio.h>
int main() {
    float kg, m, b;
    printf("Your weight (kg)? "); scanf("%f", &kg);
    printf("Your height (m)? "); scanf("%f", &m);
    if (kg <= 0 || m <= 0) { printf("Those numbers are not valid.\n"); return 0; }
    b = kg / m / m;
    printf("Your BMI is %.1f, so you are ", b);
    if (b <= 18.5) printf("underweight.\n");
    else if (b <= 25) printf("normal.\n");
    else if (b <= 30) printf("overweight.\n");
    else printf("obese.\n");
    return 0;
}
