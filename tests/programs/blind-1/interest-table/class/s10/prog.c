#include <stdio.h>
int main() {
    double first, rate, now; int years;
    printf("How much money: "); scanf("%lf", &first);
    printf("What rate: "); scanf("%lf", &rate);
    printf("How long: "); scanf("%d", &years);
    if (years <= 0) { printf("Wrong input, try again.\n"); return 0; }
    now = first;
    for (int y = 1; y <= years; y++) {
        double add = now*rate/100; now += add;
        printf("%d) interest = %.2f -> new balance = %.2f\n", y, add, now);
    }
    printf("Final balance %.2f, of which %.2f is interest\n", now, now-first);
    return 0;
}
