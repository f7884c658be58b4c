#include <stdio.h>
int main() {
    int m; char p;
    printf("Minutes: "); scanf("%d", &m);
    printf("Permit: "); scanf(" %c", &p);
    if (m <= 30) printf("Nothing to pay.\n");
    else {
        int h = m / 60 + 1;
        float f = h * 2.5;
        if (f > 18) f = 18;
        if (p == 'y') f *= .8;
        printf("Hours billed: %d\nFee: $%.2f\n", h, f);
    }
}
