#include <stdio.h>
int main() {
    int top, a = 0, b = 1, total = 0, miss = 1;
    printf("Upper bound: "); scanf("%d", &top);
    if (top < 0) { printf("Invalid bound.\n"); return 0; }
    printf("Terms:");
    do { printf(" %d", a); if (a == top) miss = 0; int c = a + b; a = b; b = c; total++; } while (a <= top);
    printf("\nTotal terms: %d\n", total);
    if (miss) printf("%d belongs to the sequence.\n", top);
    else printf("%d is missing from the sequence.\n", top);
    return 0;
}
