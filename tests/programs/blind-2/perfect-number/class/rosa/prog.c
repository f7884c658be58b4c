#include <stdio.h>
int main() {
    int n, sum = 0;
    printf("Enter a positive integer:\n");
    scanf("%d", &n);
    if (n < 1) { printf("Error: the number must be positive!\n"); return 0; }
    for (int f = 1; f < n; f++) {
        if (n % f == 0) {
            printf("found divisor %d\n", f);
            sum += f;
        }
    }
    printf("Sum of proper divisors: %d\n", sum);
    if (sum == n) printf("%d is a perfect number.\n", n);
    else printf("%d is not a perfect number.\n", n);
    return 0;
}
