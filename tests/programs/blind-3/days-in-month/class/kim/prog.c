#include <stdio.h>
int main() {
    char *ms[] = {"","January","February","March","April","May","June","July","August","September","October","November","December"};
    int m, y, ds[] = {0,31,28,31,30,31,30,31,31,30,31,30,31};
    printf("Month (1-12): "); scanf("%d", &m);
    printf("Year: "); scanf("%d", &y);
    if (m < 1 || m > 12) { printf("Invalid month!\n"); return 0; }
    int normal = y % 4 != 0 || (y % 100 == 0 && y % 400 != 0);
    if (!normal) ds[2] = 29;
    printf("Days in %s %d: %d\n", ms[m], y, ds[m]);
    printf("Leap year: %s\n", normal ? "yes" : "no");
    return 0;
}
