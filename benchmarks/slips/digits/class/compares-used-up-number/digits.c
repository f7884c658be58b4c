#include <stdio.h>
#include <stdlib.h>

int main()
{
    int num, original, rem;
    int rev = 0, total = 0, len = 0;

    scanf("%d", &num);
    num = abs(num);
    original = num;

    while (num != 0)
    {
        rem = num % 10;
        rev = rev * 10 + rem;
        total = total + rem;
        len++;
        num = num / 10;
    }
    if (original == 0)
        len = 1;

    printf("Digits: %d\n", len);
    printf("Sum: %d\n", total);
    printf("Reversed: %d\n", rev);
    if (num == rev)
        printf("Palindrome: yes\n");
    else
        printf("Palindrome: no\n");
    return 0;
}
