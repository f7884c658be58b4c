#include <stdio.h>
int main() {
    int v, s = 0;
    printf("Type a positive integer: ");
    scanf("%d", &v);
    if (v <= 0) { printf("That number is not positive.\n"); return 0; }
    for (int i = 1; i <= v / 2; i++) if (v % i == 0) s += i;
    printf("Sum of proper divisors: %d\n", s);
    printf("Is %d perfect? ", v);
    if (s >= v) printf("Yes\n"); else printf("No\n");
    return 0;
}
