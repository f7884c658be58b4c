/* Exercise 4 - digits of a number */
#include <stdio.h>

int main(void)
{
    long input;
    long mirror = 0;
    int digit_sum = 0;
    int digit_count = 0;

    scanf("%ld", &input);
    input = input < 0 ? -input : input;

    for (long work = input; work > 0 || digit_count == 0; work = work / 10) {
        int last = work % 10;
        digit_count += 1;
        digit_sum += last;
        mirror *= 10;
        mirror += last;
    }

    printf("Digits: %d\n", digit_count);
    printf("Sum: %d\n", digit_sum);
    printf("Reversed: %ld\n", mirror);
    printf("Palindrome: ");
    if (mirror = input) {
        printf("yes\n");
    } else {
        printf("no\n");
    }
    return 0;
}
