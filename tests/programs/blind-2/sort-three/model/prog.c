#include <stdio.h>
int main(void) {
    int a, b, c, t;
    if (scanf("%d %d %d", &a, &b, &c) != 3) {
        printf("Error: expected three integers\n");
        return 0;
    }
    if (a > b) { t = a; a = b; b = t; }
    if (b > c) { t = b; b = c; c = t; }
    if (a > b) { t = a; a = b; b = t; }
    printf("Sorted: %d %d %d\n", a, b, c);
    printf("Smallest: %d\nLargest: %d\n", a, c);
    return 0;
}
