#include <stdio.h>
int big(int n, int d) { int k = d; while (n % k || d % k) k--; return k; }
int main() {
    int p, q, r, s;
    scanf("%d/%d %d/%d", &p, &q, &r, &s);
    if (q == 0 || s == 0) puts("Error: zero denominator");
    else {
        printf("First: %d/%d\n", p / big(p, q), q / big(p, q));
        printf("Second: %d/%d\n", r / big(r, s), s / big(r, s));
        if (p * s == r * q) puts("The fractions are equal.");
        else printf("The %s fraction is larger.\n", p * s > r * q ? "first" : "second");
    }
    return 0;
}
