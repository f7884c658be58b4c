#include <stdio.h>
int main(void) {
    long n, prev = 1, cur = 0; int terms = 0, in = 0;
    printf("Give me a number: "); scanf("%ld", &n);
    if (n < 0) { printf("Sorry, %ld is below zero, I can't use it.\n", n); return 0; }
    printf("The series up to %ld is", n);
    while (cur <= n) { printf(" %ld", cur); in |= cur == n; long t = cur; cur += prev; prev = t; terms++; }
    printf("\nIt has %d term(s).\n", terms);
    if (in) printf("Yes, %ld appears in the series.\n", n);
    else printf("No, %ld doesn't appear in the series.\n", n);
    return 0;
}
