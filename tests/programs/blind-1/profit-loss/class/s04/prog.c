#include <stdio.h>
int main() {
    double buy, sale;
    printf("*** SHOP CALCULATOR ***\n");
    printf("How much did you pay? "); scanf("%lf", &buy);
    printf("How much did you sell for? "); scanf("%lf", &sale);
    if (buy <= 0) { printf("That is not a valid cost price\n"); return 0; }
    printf("Bought for %.2f and sold for %.2f\n", buy, sale);
    if (sale > buy) printf("PROFIT = %.2f\nPROFIT %% = %.2f\n", sale-buy, 100*(sale-buy)/buy);
    if (sale < buy) printf("LOSS = %.2f\nLOSS %% = %.2f\n", buy-sale, 100*(buy-sale)/buy);
    if (sale == buy) printf("NEITHER PROFIT NOR LOSS\n");
    return 0;
}
