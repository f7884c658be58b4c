#include <stdio.h>
int main() {
    double a, b, diff;
    printf("Enter cost price: "); scanf("%lf", &a);
    printf("Enter selling price: "); scanf("%lf", &b);
    if (a <= 0) { puts("Invalid cost price."); return 0; }
    if (a == b) { puts("No profit, no loss."); return 0; }
    diff = a > b ? a - b : b - a;
    printf("%s: %.2f\nPercentage: %.2f%%\n", a > b ? "Loss" : "Profit", diff, diff/a*100);
    return 0;
}
