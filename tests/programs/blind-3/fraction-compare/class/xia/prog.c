#include <stdio.h>
int common(int n, int d) { for (int k = d; k > 1; k--) if (n % k == 0 && d % k == 0) return k; return 1; }
int main() {
    int a, b, c, d;
    scanf("%d/%d %d/%d", &a, &b, &c, &d);
    if (b == 0 || d == 0) { printf("Error - zero denominator\n"); return 0; }
    int i = common(a, b), j = common(c, d);
    printf("Fraction one is %d/%d\nFraction two is %d/%d\n", a / i, b / i, c / j, d / j);
    if (a * d > c * b) printf("Fraction one is bigger.\n");
    else printf("Fraction two is bigger.\n");
    return 0;
}
