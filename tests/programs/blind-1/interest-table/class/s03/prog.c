#include <stdio.h>
int main() {
    double money, pct, total = 0; int yrs;
    printf("Deposit: "); scanf("%lf", &money);
    printf("Percent: "); scanf("%lf", &pct);
    printf("Term: "); scanf("%d", &yrs);
    if (yrs < 1) { printf("Error: bad number of years\n"); return 0; }
    printf("YEAR | BALANCE | INTEREST\n-------------------------\n");
    for (int k = 0; k < yrs; k++) {
        double gain = money*pct/100; money += gain; total += gain;
        printf("%d | %.2f | %.2f\n", k+1, money, gain);
    }
    printf("-------------------------\nTOTAL INTEREST = %.2f\n", total);
    return 0;
}
