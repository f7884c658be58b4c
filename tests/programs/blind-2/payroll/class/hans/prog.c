#include <stdio.h>
int main() {
    double a, b, c;
    printf("enter hours "); scanf("%lf", &a);
    printf("enter rate "); scanf("%lf", &b);
    if (a < 0) { printf("invalid hours\n"); return 0; }
    if (b < 0) { printf("invalid rate\n"); return 0; }
    printf("you entered %g hours at %g an hour\n", a, b);
    if (a > 40) { c = b * 40 + b * 1.5 * (a - 40); printf("overtime hours %.1f\n", a - 40); }
    else { c = a * b; printf("no overtime\n"); }
    printf("gross pay %.2f dollars\ntaxes %.2f dollars\nnet pay %.2f dollars\n", c, c * 0.2, c * 0.8);
    return 0;
}
