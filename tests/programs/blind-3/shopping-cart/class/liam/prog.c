#include <stdio.h>
int main() {
    int op, q, count = 0;
    double p, t = 0;
    while (1) {
        printf("1) Add item  2) Show total  3) Quit\nYour choice: ");
        scanf("%d", &op);
        if (op == 3) break;
        if (op == 1) {
            printf("Price: "); scanf("%lf", &p);
            printf("Quantity: "); scanf("%d", &q);
            if (p <= 0 || q <= 0) { printf("Invalid item.\n"); continue; }
            count += q; t += p * q;
            printf("Added %d at $%.2f each\n", q, p * q);
        } else if (op == 2) {
            if (count == 0) printf("The cart is empty.\n");
            else printf("%d items at $%.2f each\n", count, t);
        } else printf("Invalid choice.\n");
    }
    printf("Goodbye!\n");
    return 0;
}
