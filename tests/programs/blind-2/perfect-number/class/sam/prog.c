#include <stdio.h>
int main() {
    int a, b = 0, c;
    printf("Enter a positive integer: ");
    scanf("%d", &a);
    if (a <= 0) { printf("Error: must be positive\n"); return 0; }
    for (c = 1; c < a; c++) if (a % c == 0) b += c;
    printf("You entered %d\n", a);
    printf("Sum of proper divisors: %d\n", a);
    printf(a == b ? "Perfect number\n" : "Not a perfect number\n");
    return 0;
}
