#include <stdio.h>
int main() {
    int choice, quantity, items = 0;
    double price, total = 0;
    while (1) {
        printf("1)Add Item 2)Show Total 3)Quit\nChoise: "); scanf("%d", &choice);
        printf("DEBUG choice=%d\n", choice);
        if (choice == 1) {
            printf("Price: $"); scanf("%lf", &price);
            printf("Quanity: "); scanf("%d", &quantity);
            if (price <= 0 || quantity < 1) printf("Invalid Item\n");
            else { total += price*quantity; items += quantity; printf("Added $ %.2f\n", price*quantity); }
        } else if (choice == 2) {
            if (items < 1) printf("The Cart Is Emtpy\n");
            else printf("Items : %d\nTotal : $ %.2f\n", items, total);
        } else if (choice == 3) { printf("Good Bye\n"); return 0; }
        else printf("Invalid Choise\n");
    }
}
