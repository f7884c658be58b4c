#include <stdio.h>
int main() {
    int n, sum = 0;
    printf("Enter a positive integer: ");
    scanf("%d", &n);
    if (n <= 0) { printf("Error: %d is not positive.\n", n); return 0; }
    for (int j = 1; j < n; j++) { if (n % j == 0) sum += j; }
    printf("The sum of the proper divisors of %d is %d\n", sum, n);
    if (n == sum) printf("%d is a perfect number.\n", n);
    else printf("%d is not a perfect number.\n", n);
    return 0;
}
