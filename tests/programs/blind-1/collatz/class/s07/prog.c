#include <stdio.h>
int main() {
    int n, st = 0, pk;
    scanf("%d", &n);
    if (n < 1) { printf("Error: the number must not be positive.\n"); return 0; }
    pk = n;
    printf("The sequence: %d", n);
    while (n != 1) { n = n % 2 ? n*3+1 : n/2; ++st; pk = n > pk ? n : pk; printf(", %d", n); }
    printf("\nThe steps: %d\nThe peak: %d\n", st, pk);
}
