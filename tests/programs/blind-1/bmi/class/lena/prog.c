#include <stdio.h>
int main() {
    double weight, height;
    printf("Enter your weight in kilograms: "); scanf("%lf", &weight);
    printf("Enter your height in meters: "); scanf("%lf", &height);
    if (weight > 0 && height > 0) {
        double r = weight / (height * height);
        printf("At %.1f kg and %.2f m your BMI is %.1f.\n", weight, height, r);
        if (r >= 30) printf("You are obese.\n");
        else if (r >= 25) printf("You are overweight.\n");
        else if (r >= 18.5) printf("You are normal weight.\n");
        else printf("You are underweight.\n");
    } else printf("Error: weight and height must be positive.\n");
    return 0;
}
