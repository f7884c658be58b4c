#include <stdio.h>
int main() {
    int price, paid, ch;
    printf("Price: "); scanf("%d", &price);
    printf("Paid: "); scanf("%d", &paid);
    ch = paid - price;
    if (price < 0 || paid < 0) puts("Invalid amount");
    else if (ch < 0) printf("Not enough money. We owe you %d cents.\n", -ch);
    else if (ch == 0) puts("No change due");
    else {
        int a = ch / 25, b = (ch % 25) / 10, c = ((ch % 25) % 10) / 5, d = ch % 5;
        printf("Your change: %d cents\nQuarters: %d\nDimes: %d\nNickels: %d\nPennies: %d\nTotal coins: %d\n", ch, a, b, c, d, a + b + c + d);
    }
    return 0;
}
