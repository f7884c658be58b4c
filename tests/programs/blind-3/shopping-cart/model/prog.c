#include <stdio.h>
int main(void) {
    int choice, qty, items = 0;
    double price, total = 0;
    do {
        printf("1) Add item  2) Show total  3) Quit\nChoice: ");
        scanf("%d", &choice);
        if (choice == 1) {
            printf("Price: "); scanf("%lf", &price);
            printf("Quantity: "); scanf("%d", &qty);
            if (price <= 0 || qty <= 0) printf("Invalid item.\n");
            else {
                items += qty;
                total += price * qty;
                printf("Added $%.2f\n", price * qty);
            }
        } else if (choice == 2) {
            if (items == 0) printf("The cart is empty.\n");
            else printf("Items: %d\nTotal: $%.2f\n", items, total);
        } else if (choice != 3) printf("Invalid choice.\n");
    } while (choice != 3);
    printf("Goodbye!\n");
    return 0;
}
