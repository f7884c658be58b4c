#include <stdio.h>
int main() {
    int n, x = 0, y = 1, c = 0, t;
    printf("Limit? "); scanf("%d", &n);
    if (n < 0) { printf("Limit can't be negative\n"); return 0; }
    printf("Sequence: ");
    while (x <= n) { printf("%d ", x); t = x + y; x = y; y = t; c++; }
    printf("\nThat is %d terms\n", c);
    if (x == n) printf("%d is a Fibonacci number\n", n);
    else printf("%d isn't a Fibonacci number\n", n);
    return 0;
}
