#include <stdio.h>
int main(void) {
    int n;
    while (scanf("%d", &n) == 1) {
        if (n < 2) { printf("%d has no prime factors\n", n); continue; }
        int m = n, count = 0;
        printf("%d =", n);
        for (int d = 2; m > 1; d++)
            while (m % d == 0) { printf(count ? " x %d" : " %d", d); count++; m /= d; }
        printf("\nNumber of factors: %d\n", count);
        printf(count == 1 ? "%d is prime\n" : "%d is not prime\n", n);
    }
    return 0;
}
