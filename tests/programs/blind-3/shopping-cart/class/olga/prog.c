#include <stdio.h>
int main() {
    int ch = 0, amount, things = 0;
    double cost, bill = 0;
    while (ch != 3) {
        printf("1 - Add item\n2 - Show total\n3 - Quit\nEnter choice: "); scanf("%d", &ch);
        if (ch == 1) {
            printf("Enter price: "); scanf("%lf", &cost);
            printf("Enter quantity: "); scanf("%d", &amount);
            if (cost > 0 && amount > 0) {
                bill += cost * amount; things++;
                printf("Added $%.2f (quantity %d)\n", cost * amount, amount);
            } else printf("Invalid item!\n");
        } else if (ch == 2) {
            if (things == 0) printf("Cart is empty\n");
            else printf("Items in cart: %d, total: $%.2f\n", things, bill);
        } else if (ch == 3) printf("Goodbye\n");
        else printf("Invalid choice!\n");
    }
    return 0;
}
