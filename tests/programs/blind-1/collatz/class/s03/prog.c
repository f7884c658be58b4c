#include <stdio.h>
void report(int peak, int steps) { printf("Highest value: %d\nNumber of steps: %d\n", peak, steps); }
int main() {
    int n, s = 0, p;
    scanf("%d", &n);
    if (n <= 0) { printf("Error: number must be positive\n"); return 0; }
    p = n;
    printf("Sequence: %d", n);
    while (n > 1) { if (n % 2) n = 3*n+1; else n = n/2; s++; if (n > p) p = n; printf(" %d", n); }
    printf("\n");
    report(s, p);
}
