#include <stdio.h>
#include <stdlib.h>
int hcf(int m, int n) { while (n != 0) { int t = n; n = m % n; m = t; } return m; }
int main() {
    int a, b, c, d;
    scanf("%d/%d %d/%d", &a, &b, &c, &d);
    if (b == 0 || d == 0) { printf("Zero denominator not allowed\n"); return 0; }
    int p = hcf(abs(a), b), q = hcf(abs(c), d);
    printf("First: %d/%d = %d/%d\n", a, b, abs(a) / p, b / p);
    printf("Second: %d/%d = %d/%d\n", c, d, abs(c) / q, d / q);
    if (a * d > c * b) puts("First is larger"); else if (a * d < c * b) puts("Second is larger"); else puts("Both are equal");
    return 0;
}
