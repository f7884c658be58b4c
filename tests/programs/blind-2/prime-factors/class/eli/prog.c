#include <stdio.h>
int main() {
    int n;
    while (scanf("%d", &n) == 1) {
        if (n <= 1) { printf("%d has no prime factors.\n", n); continue; }
        int rest = n, many = 0, d = 2;
        printf("%d = ", n);
        do {
            if (rest % d != 0) d++;
            else { rest /= d; many++; printf(rest > 1 ? "%d + " : "%d\n", d); }
        } while (rest > 1);
        printf("Number of factors: %d\n", many);
        printf("%d is %s.\n", n, many == 1 ? "prime" : "not prime");
    }
    return 0;
}
