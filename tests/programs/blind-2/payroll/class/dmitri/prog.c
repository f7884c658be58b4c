#include <stdio.h>
int main() {
    double h, r, g;
    printf("===== PAYROLL =====\nHOURS: "); scanf("%lf", &h);
    printf("RATE: "); scanf("%lf", &r);
    if (h < 0 || r < 0) { printf("ERROR: INVALID INPUT\n"); return 0; }
    g = h * r;
    printf("-------------------\n");
    if (h > 40) { g = g + (h - 40) * 0.5 * r; printf("OVERTIME HRS | %8.1f\n", h - 40); }
    else printf("OVERTIME HRS |     NONE\n");
    printf("GROSS        | %8.2f\nTAX (20%%)    | %8.2f\nNET          | %8.2f\n", g, .2 * g, .8 * g);
    printf("-------------------\n");
    return 0;
}
