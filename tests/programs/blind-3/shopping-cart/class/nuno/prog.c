#include <stdio.h>
int main() {
    int c, q, n = 0;
    double p, t = 0;
    do {
        printf("[1] add [2] total [3] quit > "); scanf("%d", &c);
        if (c == 1) {
            printf("price > "); scanf("%lf", &p);
            printf("qty > "); scanf("%d", &q);
            if (p <= 0 || q <= 0) printf("bad item, not added\n");
            else { t += p*q; n += q; printf("added: %.2f\n", p*q); }
        }
        if (c == 2 && n == 0) printf("nothing in the cart yet\n");
        if (c == 2 && n > 0) printf("total = %.2f | items = %d\n", t, n);
        if (c < 1 || c > 3) printf("unknown option %d\n", c);
    } while (c != 3);
    printf("bye\n");
    return 0;
}
