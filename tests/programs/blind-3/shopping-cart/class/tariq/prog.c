#include <stdio.h>
int main() {
    int o, q, n = 0;
    double p, t = 0;
    puts("*** SHOPPING CART ***");
    for (;;) {
        puts("ADD (1) / TOTAL (2) / QUIT (3)"); scanf("%d", &o);
        if (o == 3) break;
        else if (o == 2) {
            if (n == 0) puts("CART EMPTY");
            else printf("--------------------\nITEMS   %12d\nTOTAL   %12.2f\n--------------------\n", n, t);
        } else if (o == 1) {
            puts("PRICE:"); scanf("%lf", &p);
            puts("QUANTITY:"); scanf("%d", &q);
            if (p > 0 && q > 0) { n += q; t += q*p; printf("ADDED   %12.2f\n", q*p); }
            else puts("ITEM REJECTED");
        } else puts("WRONG CHOICE, TRY AGAIN");
    }
    puts("GOODBYE");
    return 0;
}
