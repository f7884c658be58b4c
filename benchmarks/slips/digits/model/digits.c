#include <stdio.h>

int main(void)
{
    int n, count = 0, sum = 0, reversed = 0;

    scanf("%d", &n);
    if (n < 0)
        n = -n;
    int rest = n;
    do {
        int digit = rest % 10;
        count++;
        sum += digit;
        reversed = reversed * 10 + digit;
        rest /= 10;
    } while (rest > 0);

    printf("Digits: %d\n", count);
    printf("Sum: %d\n", sum);
    printf("Reversed: %d\n", reversed);
    if (reversed == n)
        printf("Palindrome: yes\n");
    else
        printf("Palindrome: no\n");
    return 0;
}
