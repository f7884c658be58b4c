#include <stdio.h>
int take(int *c, int v) { int k = *c / v; *c %= v; return k; }
int main() {
    int price, paid;
    printf("Enter price (cents): "); scanf("%d", &price);
    printf("Enter payment (cents): "); scanf("%d", &paid);
    if (price < 0 || paid < 0) { puts("That is not a valid amount."); return 0; }
    if (price > paid) { printf("Please pay %d more cents.\n", price - paid); return 0; }
    int c = paid - price;
    if (!c) { puts("You don't get any change."); return 0; }
    printf("Change due: %d cents\n", c);
    int q = take(&c, 25), d = take(&c, 10), n = take(&c, 5);
    printf("Quarters (25c): %d\nDimes (10c): %d\nNickels (5c): %d\nPennies (1c): %d\nCoins used: %d\n", q, d, n, c, q + d + n + c);
    return 0;
}
