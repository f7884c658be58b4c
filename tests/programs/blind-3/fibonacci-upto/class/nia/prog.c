#include <stdio.h>
int fib(int n) { return n < 2 ? n : fib(n-1) + fib(n-2); }
int main() {
    int n, i;
    printf("Enter a limit: "); scanf("%d", &n);
    if (n < 0) puts("The limit must not be negative.");
    else {
        printf("Terms:");
        for (i = 0; fib(i) <= n; i++) printf(" %d", fib(i));
        printf("\nCount: %d\n%d is %sa Fibonacci number.\n", i, n, fib(i-1) == n ? "" : "not ");
    }
    return 0;
}
