#include <stdio.h>
int main(void) {
    int n, s = 0;
    printf("Which number should I test? ");
    scanf("%d", &n);
    if (n <= 0) { puts("Please use a positive number next time."); return 0; }
    for (int i = 1; i <= n; i++) if (n % i == 0) s += i;
    s -= n;
    if (s == n) printf("The divisors sum to %d, so %d is a perfect number.\n", s, n);
    else printf("The divisors sum to %d, so %d is not a perfect number.\n", s, n);
    puts("Goodbye!");
    return 0;
}
