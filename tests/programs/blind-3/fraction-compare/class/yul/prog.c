#include <stdio.h>
int gcd(int a, int b) { if (a < 0) return gcd(-a, b); if (a == 0) return b; return gcd(b % a, a); }
int main() {
    int t1, b1, t2, b2;
    scanf("%d/%d %d/%d", &t1, &b1, &t2, &b2);
    if (!b1 || !b2) { printf("Bad input, denominators must be nonzero\n"); return 0; }
    printf("Fraction 1 in lowest terms: %d/%d\n", t1 / gcd(t1, b1), b1 / gcd(t1, b1));
    printf("Fraction 2 in lowest terms: %d/%d\n", t2 / gcd(t2, b2), b2 / gcd(t2, b2));
    if (t1 * b2 == t2 * b1) printf("It's a tie.\n");
    else printf("Fraction %d is the larger one.\n", t1 * b2 > t2 * b1 ? 1 : 2);
    return 0;
}
