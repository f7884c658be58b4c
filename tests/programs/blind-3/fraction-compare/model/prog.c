#include <stdio.h>
#include <stdlib.h>
int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }
int main(void) {
    int a, b, c, d;
    scanf("%d/%d %d/%d", &a, &b, &c, &d);
    if (b == 0 || d == 0) { printf("Error: zero denominator\n"); return 0; }
    int g = gcd(abs(a), b), h = gcd(abs(c), d);
    a /= g; b /= g; c /= h; d /= h;
    printf("First: %d/%d\nSecond: %d/%d\n", a, b, c, d);
    if (a * d > c * b) printf("The first fraction is larger.\n");
    else if (a * d < c * b) printf("The second fraction is larger.\n");
    else printf("The fractions are equal.\n");
    return 0;
}
