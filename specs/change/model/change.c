#include <stdio.h>

int main() {
    int cents;
    printf("Amount in cents: ");
    scanf("%d", &cents);
    printf("Quarters: %d, dimes: %d, ", cents / 25, cents % 25 / 10);
    printf("nickels: %d, pennies: %d\n", cents % 25 % 10 / 5, cents % 5);
    return 0;
}
