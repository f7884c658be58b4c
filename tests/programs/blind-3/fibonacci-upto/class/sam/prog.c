#include <stdio.h>
int main() {
    int limit, a = 0, b = 1, c = 0, ok = 0;
    printf("Enter a limit: "); scanf("%d", &limit);
    if (limit < 0) { printf("The limit must not be negative.\n"); return 0; }
    printf("Terms:");
    while (a <= limit) { printf(" %d", a); if (a == limit) ok = 1; b += a; a = b - a; c++; }
    printf("\nHow many: %d\n", c);
    if (ok) printf("%d is a Fibonacci number.\n", limit);
    printf("Thanks for using my Fibonacci program.\n");
    return 0;
}
