#include <stdio.h>
int main() {
    int cost, money, left, q = 0, d = 0, n = 0;
    printf("How much does it cost? "); scanf("%d", &cost);
    printf("How much did you pay? "); scanf("%d", &money);
    if (cost < 0 || money < 0) { printf("Amounts cannot be negative!\n"); return 0; }
    if (money < cost) { printf("You are %d cents short.\n", cost - money); return 0; }
    if (money == cost) { printf("Exact payment, thank you!\n"); return 0; }
    left = money - cost;
    printf("You paid %d for an item costing %d, so your change is %d cents.\n", money, cost, left);
    while (left >= 25) { q++; left -= 25; }
    while (left >= 10) { d++; left -= 10; }
    while (left >= 5) { n++; left -= 5; }
    printf("You get %d quarters, %d dimes, %d nickels and %d pennies (%d coins).\n", q, d, n, left, q + d + n + left);
    return 0;
}
