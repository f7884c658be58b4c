#include <stdio.h>
int main() {
    int max, f[50] = {0, 1}, n = 0, i;
    printf("How high should I go? "); scanf("%d", &max);
    if (max < 0) { printf("Please enter 0 or more.\n"); return 0; }
    for (i = 2; i < 45; i++) f[i] = f[i-1] + f[i-2];
    while (n < 45 && f[n] <= max) n++;
    printf("There are %d Fibonacci numbers up to %d:\n", n, max);
    for (i = 0; i < n; i++) printf(i ? ", %d" : "%d", f[i]);
    if (f[n-1] == max) printf("\nYour limit is one of them.\n");
    else printf("\nYour limit is not one of them.\n");
    return 0;
}
