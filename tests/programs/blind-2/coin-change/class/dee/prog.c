#include <stdio.h>
int main(void) {
    int p, m;
    printf("$$$ CHANGE MACHINE $$$\nPRICE: "); scanf("%d", &p);
    printf("PAID: "); scanf("%d", &m);
    int c = m - p;
    if (p < 0 || m < 0) printf("ERROR: INVALID AMOUNT\n");
    else if (c > 0) {
        int q = c / 25, r = c - q * 25, d = r / 10, n = (r - d * 10) / 5, e = r - d * 10 - n * 5;
        printf("CHANGE.....%d CENTS\nCOINS......%d\n", c, q + d + n + e);
        printf("PENNIES....%d\nNICKELS....%d\nDIMES......%d\nQUARTERS...%d\n", e, n, d, q);
    }
    else if (c < 0) printf("INSUFFICIENT FUNDS, %d CENTS STILL OWED\n", -c);
    else printf("NO CHANGE\n");
    return 0;
}
