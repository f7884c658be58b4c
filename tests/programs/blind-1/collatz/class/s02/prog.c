#include <stdio.h>
int main() {
    long n, max; int s = 0;
    scanf("%ld", &n);
    if (n < 1) { puts("Invalid input"); return 0; }
    max = n;
    printf("[%ld", n);
    for (; n != 1; s++) { n = (n & 1) ? 3*n+1 : n/2; printf(", %ld", n); if (max < n) max = n; }
    printf("]\nmax = %ld\nsteps = %d\n", max, s);
}
