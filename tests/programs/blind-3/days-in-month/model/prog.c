#include <stdio.h>
int main(void) {
    const char *names[] = {"January","February","March","April","May","June","July","August","September","October","November","December"};
    int m, y, days = 31;
    printf("Month (1-12): ");
    scanf("%d", &m);
    printf("Year: ");
    scanf("%d", &y);
    if (m < 1 || m > 12) { printf("Invalid month.\n"); return 0; }
    int leap = (y % 4 == 0 && y % 100 != 0) || y % 400 == 0;
    if (m == 2) days = leap ? 29 : 28;
    else if (m == 4 || m == 6 || m == 9 || m == 11) days = 30;
    printf("%s %d has %d days.\n", names[m-1], y, days);
    printf("%d is %sa leap year.\n", y, leap ? "" : "not ");
    return 0;
}
