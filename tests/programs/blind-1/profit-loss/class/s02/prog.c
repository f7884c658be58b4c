#include <stdio.h>
int main() {
    double c, s, d;
    printf("Cost price: "); scanf("%lf", &c);
    printf("Selling price: "); scanf("%lf", &s);
    if (c <= 0) { printf("Invalid cost price\n"); return 0; }
    d = c - s;
    if (d > 0) printf("You gained %.2f, that is %.2f%%\n", d, d/c*100);
    else if (d < 0) printf("You lost %.2f, that is %.2f%%\n", -d, -d/c*100);
    else printf("No profit no loss\n");
    return 0;
}
