#include <stdio.h>
#define WEEK 7

int main(void)
{
    int cell[42] = {0};
    int numDays, startDay, used;

    printf("Days in the month: ");
    scanf("%d", &numDays);
    printf("Starting weekday (1=Sun, 7=Sat): ");
    scanf("%d", &startDay);

    // fill it in first
    used = startDay - 1;
    for (int k = 1; k <= numDays; ++k) cell[used++] = k;

    // now draw
    printf("\n Su Mo Tu We Th Fr Sa");
    for (int k = 0; k < used; ++k) {
        if (k % WEEK == 0) printf("\n");
        if (cell[k]) printf("%3d", cell[k]);
        else printf("%3s", "");
    }
    printf("\n");
    return 0;
}
