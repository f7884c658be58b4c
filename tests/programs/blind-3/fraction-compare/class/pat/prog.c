#include <stdio.h>
void reduce(int *n, int *d) { for (int i = *d; i > 1; i--) if (*n % i == 0 && *d % i == 0) { *n /= i; *d /= i; } }
int main() {
    int a, b, c, d;
    printf("Enter two fractions: ");
    scanf("%d/%d %d/%d", &a, &b, &c, &d);
    if (b == 0 || d == 0) { printf("You can't divide by zero!\n"); return 0; }
    printf("%d/%d reduces to ", a, b); reduce(&a, &b); printf("%d/%d\n", a, b);
    printf("%d/%d reduces to ", c, d); reduce(&c, &d); printf("%d/%d\n", c, d);
    if (a * d > b * c) printf("%d/%d is bigger than %d/%d\n", a, b, c, d);
    else if (a * d < b * c) printf("%d/%d is bigger than %d/%d\n", c, d, a, b);
    else printf("They are the same\n");
    return 0;
}
