#include <stdio.h>
int main() {
    double c, s, amt;
    printf("Enter cost price: "); scanf("%lf", &c);
    printf("Enter selling price: "); scanf("%lf", &s);
    if (c <= 0) { printf("Cost price has to be positive.\n"); return 0; }
    amt = s - c;
    if (amt > 0) printf("Profit percentage: %.2f%%\nProfit amount: %.2f\n", amt/c*100, amt);
    else if (amt < 0) printf("Loss percentage: %.2f%%\nLoss amount: %.2f\n", -amt/c*100, -amt);
    else printf("There is no profit or loss.\n");
    return 0;
}
