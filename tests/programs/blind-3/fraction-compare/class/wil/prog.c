#include <stdio.h>
#include <stdlib.h>
int euclid(int a, int b) { a = abs(a); while (b > 0) { int r = a % b; a = b; b = r; } return a; }
int main() {
    int a, b, c, d;
    scanf("%d/%d %d/%d", &a, &b, &c, &d);
    if (b == 0 || d == 0) { printf("The bottom of a fraction cannot be 0.\n"); return 0; }
    int e = euclid(a, b), f = euclid(c, d);
    printf("[dbg] gcds %d %d\n", e, f);
    printf("First: %d/%d\nSecond: %d/%d\n", a / e, b / e, c / f, d / f);
    if (a * d > b * c) printf("The first is greater than the second.\n");
    else if (a * d < b * c) printf("The first is less than the second.\n");
    else printf("The first is equal to the second.\n");
    return 0;
}
