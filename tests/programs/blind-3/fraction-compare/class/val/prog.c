#include <stdio.h>
void simp(int *t, int *b) { int i = 2; while (i <= *b) { if (*t % i == 0 && *b % i == 0) { *t /= i; *b /= i; } else i++; } }
int main() {
    int a, b, c, d;
    scanf("%d/%d %d/%d", &a, &b, &c, &d);
    if (b == 0 || d == 0) { printf("Invalid fraction\n"); return 0; }
    simp(&a, &b); simp(&c, &d);
    printf("Lowest terms: %d/%d and %d/%d\n", a, b, c, d);
    if (a == c && b == d) printf("%d/%d is equal to %d/%d\n", a, b, c, d);
    else printf("%d/%d is greater than %d/%d\n", a, b, c, d);
    return 0;
}
