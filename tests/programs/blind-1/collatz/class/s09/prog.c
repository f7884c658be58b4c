#include <stdio.h>
int main() {
    int n, steps = 0;
    scanf("%d", &n);
    if (n <= 0) { puts("Error: positive numbers only."); return 0; }
    printf("Collatz sequence: %d", n);
    while (n != 1) { if (n % 2 == 0) n /= 2; else n = 3*n+1; printf(" %d", n); steps++; }
    printf("\nFinished in %d steps\n", steps);
}
