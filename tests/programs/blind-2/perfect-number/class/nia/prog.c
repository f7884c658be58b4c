#include <stdio.h>
int main(void) {
    int n, i, sum = 0;
    printf("PERFECT NUMBER CHECKER\n----------------------\nn = ");
    scanf("%d", &n);
    if (n <= 0) { printf("Invalid input\n"); return 0; }
    for (i = 1; i != n; ++i) sum += n % i ? 0 : i;
    printf("Divisor sum: %d\n", sum);
    printf("Perfect: %s\n", sum == n ? "yes" : "no");
    return 0;
}
