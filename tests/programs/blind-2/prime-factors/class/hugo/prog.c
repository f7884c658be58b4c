#include <stdio.h>
int main() {
    int n, i, cnt, temp;
    while (scanf("%d", &n) != EOF) {
        printf("DEBUG read %d\n", n);
        if (n < 2) printf("%d has no prime factors\n", n);
        else {
            temp = n; cnt = 0;
            printf("%d = ", n);
            for (i = 2; i <= n; i++) {
                while (temp % i == 0) { temp = temp / i; cnt++; printf("%d", i); if (temp > 1) printf(" x "); }
            }
            printf("\nNumber of factors: %d\n", cnt);
            if (cnt > 1) printf("%d is not prime\n", n); else printf("%d is prime\n", n);
        }
    }
    return 0;
}
