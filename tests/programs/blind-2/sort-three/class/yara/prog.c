#include <stdio.h>
int main() {
    int a, b, c, tmp;
    if (scanf("%d %d %d", &a, &b, &c) != 3) { printf("Bad input\n"); return 0; }
    int p = a, q = b, r = c;
    if (p > q) { tmp = p; p = q; q = tmp; }
    if (p > r) { tmp = p; p = r; r = tmp; }
    if (q > r) { tmp = q; q = r; r = tmp; }
    printf("Original: %d %d %d\n", p, q, r);
    printf("Sorted: %d %d %d\n", a, b, c);
    printf("Smallest: %d\nLargest: %d\n", p, r);
    return 0;
}
