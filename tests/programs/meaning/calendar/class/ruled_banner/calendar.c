/* Calendar - Hannah W */
#include <stdio.h>

void line(void)
{
    int j;
    for (j = 0; j < 28; j++)
        printf("-");
    printf("\n");
}

int main(void)
{
    int monthLength, weekday, today, pos;

    printf("*** MY CALENDAR ***\n");
    printf("Enter number of days in month: ");
    scanf("%d", &monthLength);
    printf("Enter starting day of the week (1=Sun, 7=Sat): ");
    scanf("%d", &weekday);
    line();
    printf("  Su  Mo  Tu  We  Th  Fr  Sa\n");
    line();
    for (pos = 0; pos < weekday - 1; pos++)
        printf("    ");
    for (today = 1; today <= monthLength; today++)
    {
        printf("%4d", today);
        pos = (pos + 1) % 7;
        if (pos == 0)
            printf("\n");
    }
    if (pos != 0)
        printf("\n");
    line();
    return 0;
}
