#include <stdio.h>
int main(void) {
    int n, sum = 0;
    printf("Enter a positive integer: ");
    scanf("%d", &n);
    if (n <= 0) {
        printf("Error: the number must be positive.\n");
        return 0;
    }
    for (int i = 1; i < n; i++)
        if (n % i == 0) sum += i;
    printf("Sum of proper divisors: %d\n", sum);
    if (sum == n) printf("%d is a perfect number.\n", n);
    else printf("%d is not a perfect number.\n", n);
    return 0;
}
