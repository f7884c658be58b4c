#include <stdio.h>
int main() {
    int n, u = 0, v = 1, i = -1, hit = 0;
    printf("Type the limit: "); scanf("%d", &n);
    if (n < 0) { printf("No negative limits please.\n"); return 0; }
    printf("Fibonacci numbers up to %d:", n);
    while (u <= n) { printf(" %d", u); if (u == n) hit = 1; int w = u + v; u = v; v = w; i++; }
    printf("\nFrom 0 to %d I counted %d terms.\n", n, i);
    printf("%d is %s Fibonacci number.\n", n, hit ? "a" : "not a");
    return 0;
}
