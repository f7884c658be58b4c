#include <stdio.h>

int main()
{
    int days, start, slot, i;
    printf("Days in the month: ");
    scanf("%d", &days);
    printf("Starting weekday (1=Sun, 7=Sat): ");
    scanf("%d", &start);
    printf("\n Su Mo Tu We Th Fr Sa\n");

    for (slot = 1; slot < start; slot++) { printf("   "); }

    for (i = 1; i < days; i++) {
        printf("%3d", i);
        if (slot % 7 == 0) { printf("\n"); }
        slot++;
    }
    printf("\n");
    return 0;
}
