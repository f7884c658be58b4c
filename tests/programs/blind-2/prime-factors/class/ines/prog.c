#include <stdio.h>
int smallest(int n) { int d = 2; while (n % d) d++; return d; }
int main(void) {
    int n;
    printf("Enter some numbers:\n");
    while (scanf("%d", &n) == 1) {
        if (n < 2) { printf("%d can't be split into primes\n", n); continue; }
        int k = 0;
        printf("%d -> ", n);
        for (int r = n; r > 1; r /= smallest(r)) printf("%s%d", k++ ? " * " : "", smallest(r));
        printf(" (%d %s)\n", k, k == 1 ? "factor" : "factors");
        printf("so %d %s a prime\n", n, k == 1 ? "is" : "isn't");
    }
    printf("Done.\n");
    return 0;
}
