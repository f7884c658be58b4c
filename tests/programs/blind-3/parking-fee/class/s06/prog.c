#include <stdio.h>
double price(int h, char p) {
    double v = h < 8 ? h * 2.5 : 18;
    return p == 'y' ? v * 0.8 : v;
}
int main() {
    int m; char p;
    puts("Please type the time parked in minutes"); scanf("%d", &m);
    puts("Type y if you own a permit, otherwise n"); scanf(" %c", &p);
    if (m <= 30) puts("Stays of 30 minutes or less are free.");
    else printf("Charged time: %d h | Amount: $ %.2f\n", (m + 59) / 60, price((m + 59) / 60, p));
    return 0;
}
