#include <stdio.h>
int main() {
    double c, s, amt, per;
    printf("Input cost price: "); scanf("%lf", &c);
    printf("Input selling price: "); scanf("%lf", &s);
    if (c <= 0) { printf("Invalid cost price.\n"); return 0; }
    if (c == s) { printf("No profit, no loss.\n"); return 0; }
    amt = s > c ? s-c : c-s;
    per = amt/c*100;
    printf("The %s is %.2f%% which comes to $%.2f\n", s > c ? "profit" : "loss", amt, per);
    return 0;
}
