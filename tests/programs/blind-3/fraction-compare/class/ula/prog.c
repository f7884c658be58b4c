#include <stdio.h>
int div_(int a, int b) { int best = 1; for (int i = 1; i <= b; i++) if (a % i == 0 && b % i == 0) best = i; return best; }
int main() {
    int a, b, c, d;
    printf("~~ Fraction Comparer ~~\n");
    scanf("%d/%d %d/%d", &a, &b, &c, &d);
    if (b == 0 || d == 0) { printf("ERROR: ZERO DENOMINATER\n"); return 0; }
    int diff = a * d - c * b, u = div_(a, b), v = div_(c, d);
    printf("Larger: %s\n", diff > 0 ? "first" : diff < 0 ? "second" : "neither (equal)");
    printf("first simplified -> %d / %d\nsecond simplified -> %d / %d\n", a / u, b / u, c / v, d / v);
    return 0;
}
