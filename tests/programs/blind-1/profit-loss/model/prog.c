#include <stdio.h>
int main(void) {
    double cost, sell;
    printf("Enter cost price: ");
    scanf("%lf", &cost);
    printf("Enter selling price: ");
    scanf("%lf", &sell);
    if (cost <= 0) {
        printf("Invalid cost price.\n");
    } else if (sell > cost) {
        printf("Profit: %.2f\n", sell - cost);
        printf("Percentage: %.2f%%\n", (sell - cost) / cost * 100);
    } else if (sell < cost) {
        printf("Loss: %.2f\n", cost - sell);
        printf("Percentage: %.2f%%\n", (cost - sell) / cost * 100);
    } else {
        printf("No profit, no loss.\n");
    }
    return 0;
}
