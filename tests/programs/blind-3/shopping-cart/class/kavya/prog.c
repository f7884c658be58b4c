#include <stdio.h>
int main() {
    int c = 0, n = 0, q;
    float p, sum = 0;
    printf("Welcome to Kavya's Shop\n");
    while (c != 3) {
        printf("\n--- MENU ---\n1. Add\n2. Total\n3. Exit\nSelect an option: ");
        scanf("%d", &c);
        switch (c) {
        case 1:
            printf("How much does it cost? "); scanf("%f", &p);
            printf("How many? "); scanf("%d", &q);
            if (p > 0 && q > 0) {
                n += q; sum += p * q;
                printf("%d x $%.2f = $%.2f added to your cart\n", q, p, p * q);
            } else printf("Price and quantity must be positive.\n");
            break;
        case 2:
            if (n) printf("You have %d item(s) costing $%.2f\n", n, sum);
            else printf("Your cart is empty!\n");
            break;
        case 3: printf("Thanks for shopping!\n"); break;
        default: printf("That is not an option.\n");
        }
    }
    return 0;
}
