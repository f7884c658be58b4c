#include <stdio.h>

int main(void) {
    int cents;
    printf("Amount in cents: ");
    scanf("%d", &cents);

    int quarters = cents / 25;
    cents = cents % 25;
    int dimes = cents / 10;
    cents = cents / 10;
    int nickels = cents / 5;
    int pennies = cents % 5;

    printf("Quarters: %d, dimes: %d, nickels: %d, pennies: %d\n", quarters, dimes, nickels, pennies);
    return 0;
}
