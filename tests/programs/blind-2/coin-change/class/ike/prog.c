#include <stdio.h>
int main() {
    int a, b, c, q = 0, d = 0, n = 0, p = 0;
    printf("What is the price? "); scanf("%d", &a);
    printf("What was paid? "); scanf("%d", &b);
    if (a < 0 || b < 0) puts("Negative amounts are not allowed.");
    else if (a > b) printf("Too little! %d cents are missing.\n", a - b);
    else if (a == b) puts("No change needed.");
    else {
        for (c = b - a; c > 0; ) {
            if (c >= 25) { q++; c -= 25; } else if (c >= 10) { d++; c -= 10; }
            else if (c >= 5) { n++; c -= 5; } else { p++; c--; }
        }
        printf("From %d cents paid on %d cents, the change is %d cents.\n", b, a, b - a);
        printf("Quarters: %d / Dimes: %d / Nickels: %d / Pennies: %d\n", q, d, n, p);
    }
    return 0;
}
