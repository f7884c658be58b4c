#include <stdio.h>
int divsum(int n) {
    int s = 0;
    for (int k = n / 2; k > 0; k--) if (n % k == 0) s += k;
    return s;
}
int main() {
    int n;
    printf("Enter a positive integer: ");
    scanf("%d", &n);
    if (n < 1) puts("Error: the number must be positive.");
    else printf("Sum of proper divisors: %d\n%d is %sa perfect number.\n", divsum(n), n, divsum(n) == n ? "" : "not ");
    return 0;
}
