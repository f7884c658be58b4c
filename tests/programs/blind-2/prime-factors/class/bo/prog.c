#include <stdio.h>
int main() {
    int a;
    while (scanf("%d", &a) == 1) {
        if (a < 2) { printf("%d has no prime factors\n", a); continue; }
        int b = a, c = 0;
        printf("Factors of %d:", a);
        for (int j = 2; j <= a; j++) while (b % j == 0) { b /= j; c++; printf(" %d", j); }
        printf("\nTotal factors: %d\n", c);
        if (c > 1) printf("%d is not composite\n", a);
        else printf("%d is composite\n", a);
    }
    return 0;
}
