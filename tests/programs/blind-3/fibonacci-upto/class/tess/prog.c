#include <stdio.h>
int main() {
    int L, a = 0, b = 1, n = 0, fib = 0;
    printf("Max value >> "); scanf("%d", &L);
    if (L < 0) { printf("Invalid input!\n"); return 0; }
    printf("----------\nNumbers : ");
    while (a <= L) { if (n) printf(" | "); printf("%d", a); if (a == L) fib = 1; int t = b; b += a; a = t; n++; }
    printf("\nLength  : %d\nIs Fibonacci : %s\n----------\n", n, fib ? "TRUE" : "FALSE");
    return 0;
}
