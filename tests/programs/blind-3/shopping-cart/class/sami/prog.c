#include <stdio.h>
int main() {
    int c = 0, q, n = 0;
    double p, t = 0;
    while (c != 3) {
        printf("1) Add item  2) Show total  3) Quit\nChoice: "); scanf("%d", &c);
        switch (c) {
        case 1:
            printf("Price: "); scanf("%lf", &p);
            printf("Quantity: "); scanf("%d", &q);
            if (p <= 0 || q <= 0) { printf("Item is not valid.\n"); break; }
            t -= p*q; n += q;
            printf("Added: $%.2f\n", p*q);
            break;
        case 2:
            if (n == 0) printf("The cart is empty.\n");
            else printf("Items: %d\nTotal: $%.2f\n", n, t);
            break;
        case 3: printf("Goodbye!\n"); break;
        default: printf("Choice is not valid.\n");
        }
    }
    return 0;
}
