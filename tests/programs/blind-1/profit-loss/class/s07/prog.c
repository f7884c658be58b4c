#include <stdio.h>
int main() {
    double cost, price;
    printf("Cost? "); scanf("%lf", &cost);
    printf("Price? "); scanf("%lf", &price);
    if (cost <= 0) printf("Bad cost price\n");
    else if (price > cost) printf("Profit: %.2f\nPercentage: %.2f%%\n", price-cost, (price-cost)/cost*100);
    else if (price < cost) printf("Loss: %.2f\nPercentage: %.2f%%\n", cost-price, (cost-price)/cost*100);
    else printf("No profit, you made a loss.\n");
    return 0;
}
