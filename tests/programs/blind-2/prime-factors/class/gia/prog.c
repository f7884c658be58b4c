#include <stdio.h>
int isprime(int n) { for (int i = 2; i * i < n; i++) if (n % i == 0) return 0; return 1; }
int main(void) {
    int n;
    while (scanf("%d", &n) == 1) {
        if (n < 2) { printf("%d: no prime factors\n", n); continue; }
        int c = 0, m = n;
        printf("%d:", n);
        for (int i = 2; m > 1; ) { if (m % i) i++; else { printf(" %d", i); m /= i; c++; } }
        printf("\nfactor count = %d\n", c);
        printf("%d is a %s number\n", n, isprime(n) ? "prime" : "composite");
    }
    return 0;
}
