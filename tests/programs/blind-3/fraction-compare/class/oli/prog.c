#include <stdio.h>
int gcf(int x, int y) { if (x < 0) x = -x; while (y) { int r = x % y; x = y; y = r; } return x; }
int main() {
    int a, b, c, d;
    scanf("%d/%d %d/%d", &a, &b, &c, &d);
    if (!b || !d) { printf("Error: denominator is zero\n"); return 0; }
    printf("First reduced: %d/%d\n", a / gcf(a, b), b / gcf(a, b));
    printf("Second reduced: %d/%d\n", c / gcf(c, d), d / gcf(c, d));
    if (a * d == b * c) printf("The fractions are equal.\n");
    else printf("The %s fraction is smaller.\n", a * d > b * c ? "first" : "second");
    return 0;
}
