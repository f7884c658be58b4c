#include <stdio.h>

int main(void) {
    int max, firstDay, next = 1;

    printf("Calendar maker\n");
    printf("Days (28-31): ");
    scanf("%d", &max);
    printf("Start day (Sunday is 1): ");
    scanf("%d", &firstDay);

    printf(" Su Mo Tu We Th Fr Sa\n");
    printf("=====================\n");
    for (int week = 1; week <= 5; week++) {
        for (int wd = 1; wd <= 7; wd++) {
            if (week == 1 && wd < firstDay) {
                printf("   ");
            } else if (next <= max) {
                printf("%3d", next);
                next = next + 1;
            }
        }
        printf("\n");
    }
    return 0;
}
