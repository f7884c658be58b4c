#include <stdio.h>

int main(void)
{
    int days, start;

    printf("Days in the month: ");
    scanf("%d", &days);
    printf("Starting weekday (1=Sun, 7=Sat): ");
    scanf("%d", &start);

    printf("\n Su Mo Tu We Th Fr Sa\n");
    for (int i = 1; i < start; i++)
        printf("   ");
    for (int d = 1; d <= days; d++) {
        printf("%3d", d);
        if ((d + start - 1) % 7 == 0 || d == days)
            printf("\n");
    }
    return 0;
}
