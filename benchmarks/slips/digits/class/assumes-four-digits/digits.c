#include <stdio.h>

int main(void)
{
    int n;
    scanf("%d", &n);

    if (n < 0)
    {
        n = n * -1;
    }

    int thousands = n / 1000;
    int hundreds = n / 100 % 10;
    int tens = n / 10 % 10;
    int ones = n % 10;

    int length = 1;
    if (n > 9) length = 2;
    if (n > 99) length = 3;
    if (n > 999) length = 4;

    int sum = thousands + hundreds + tens + ones;
    int backwards = ones * 1000 + tens * 100 + hundreds * 10 + thousands;

    printf("Digits: %d\n", length);
    printf("Sum: %d\n", sum);
    printf("Reversed: %d\n", backwards);

    if (backwards == n)
    {
        printf("Palindrome: yes\n");
    }
    else
    {
        printf("Palindrome: no\n");
    }
    return 0;
}
