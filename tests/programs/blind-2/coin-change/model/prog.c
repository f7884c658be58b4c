#include <stdio.h>
int main(void) {
    int price, paid;
    printf("Price in cents: "); scanf("%d", &price);
    printf("Amount paid in cents: "); scanf("%d", &paid);
    if (price < 0 || paid < 0) printf("Invalid amount.\n");
    else if (paid < price) printf("Not enough money. You still owe %d cents.\n", price - paid);
    else if (paid == price) printf("No change due.\n");
    else {
        int c = paid - price;
        printf("Change: %d cents\n", c);
        int q = c / 25, d = c % 25 / 10, n = c % 25 % 10 / 5, p = c % 5;
        printf("Quarters: %d\nDimes: %d\nNickels: %d\nPennies: %d\n", q, d, n, p);
        printf("Total coins: %d\n", q + d + n + p);
    }
    return 0;
}
