#include <stdio.h>

int main(void)
{
    int year = 0;

    printf("enter a year:");
    scanf("%d", &year);
    while (year <= 0) {
        printf("the year must be positive\n");
        printf("enter a year:");
        scanf("%d", &year);
    }
    if ((year % 4 == 0 && year % 100 != 0) || year % 400 == 0)
        printf("%d is a leap year\n", year);
    else
        printf("%d is not a leap year\n", year);
    return 0;
}
