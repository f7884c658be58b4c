#include <stdio.h>
int main() {
    int a, b, c, lo, hi;
    if (scanf("%d %d %d", &a, &b, &c) != 3) { printf("I could not read three whole numbers.\n"); return 0; }
    lo = hi = a;
    if (b < lo) lo = b;
    if (c < lo) lo = c;
    if (b > hi) hi = b;
    if (c > hi) hi = c;
    printf("You entered %d, %d and %d.\n", a, b, c);
    printf("Sorted they are %d, %d and %d.\n", lo, a + b + c - lo - hi, hi);
    printf("The smallest is %d and the largest is %d.\n", lo, hi);
    return 0;
}
