#include <stdio.h>
void menu() { printf("1) Add item  2) Show total  3) Quit\n"); printf("Choice: "); }
int main() {
    int c, q, n = 0;
    double p, t = 0;
    for (;;) {
        menu(); scanf("%d", &c);
        switch (c) {
        case 1:
            printf("Price: "); scanf("%lf", &p);
            printf("Quantity: "); scanf("%d", &q);
            if (p > 0 && q > 0) { t += p*q; n += q; printf("Added $%.2f\n", p*q); }
            else puts("Invalid item.");
            break;
        case 2:
            if (n > 0) { printf("Items: %d\n", n); printf("Total: $%.2f\n", t); }
            else puts("The cart is empty.");
            break;
        case 3: puts("Goodbye!"); return 0;
        default: puts("Invalid choice.");
        }
    }
}
