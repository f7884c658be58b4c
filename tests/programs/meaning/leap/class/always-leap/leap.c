#include <stdio.h>

int main(void)
{
    int year = 0;
    printf("Enter a year: ");
    scanf("%d", &year);
    // TODO check the year
    printf("%d is a leap year.\n", year);
    return 0;
}
