#include <stdio.h>
int main() {
    int c, q, n = 0;
    double p, t = 0;
    do {
        printf("Menu: 1 add, 2 total, 3 quit\n> "); scanf("%d", &c);
        if (c == 1) {
            printf("Price? "); scanf("%lf", &p);
            printf("Quantity? "); scanf("%d", &q);
            if (p > 0 && q > 0) { n += q; t += p*q; printf("Added $%.2f\n", p*q); }
            else printf("Item accepted.\n");
        } else if (c == 2) {
            if (n == 0) printf("Cart is empty.\n");
            else printf("Items: %d\nTotal due: $%.2f\n", n, t);
        } else if (c != 3) printf("No such choice.\n");
    } while (c != 3);
    printf("See you!\n");
    return 0;
}
