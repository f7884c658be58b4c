#include <stdio.h>
int main(void) {
    int n, f[32];
    puts("Prime Factorizer v1.0\n=====================");
    while (scanf("%d", &n) == 1) {
        int k = 0, m = n;
        for (int d = 2; d <= m; ) if (m % d == 0) { f[k++] = d; m /= d; } else d++;
        if (k == 0) { printf("%d has no prime factors\n\n", n); continue; }
        printf("%d is %s\n", n, k == 1 ? "PRIME" : "NOT PRIME");
        printf("%d = %d", n, f[0]);
        for (int i = 1; i < k; i++) printf("*%d", f[i]);
        printf("\nNumber of Factors: %d\n\n", k);
    }
    return 0;
}
