#include <stdio.h>
int main() {
    int sel, num, count = 0;
    double each, sub, total = 0;
    printf("1) Add item\n2) Show total\n3) Quit\n");
    do {
        printf("What would you like to do? "); scanf("%d", &sel);
        if (sel == 1) {
            printf("Item price: "); scanf("%lf", &each);
            printf("Number of units: "); scanf("%d", &num);
            sub = each * num;
            if (each <= 0 || num <= 0) printf("Error: could not add that item.\n");
            else { total += sub; count += num; printf("OK, that comes to %.2f dollars.\n", sub); }
        } else if (sel == 2) {
            if (!count) printf("There are no items in your cart.\n");
            else printf("You owe %.2f dollars for %d items.\n", total, count);
        } else if (sel != 3) printf("Please enter 1, 2 or 3.\n");
    } while (sel != 3);
    printf("Have a nice day.\n");
    return 0;
}
