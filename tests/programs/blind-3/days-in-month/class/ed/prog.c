#include <stdio.h>
char *mn[] = {"","January","February","March","April","May","June","July","August","September","October","November","December"};
int main() {
    int m, y, d[] = {0,31,28,31,30,31,30,31,31,30,31,30,31};
    printf("Which month? "); scanf("%d", &m);
    printf("Which year? "); scanf("%d", &y);
    if (m > 12 || m < 1) { printf("There is no month %d!\n", m); return 0; }
    if (y % 400 == 0 || (y % 100 && y % 4 == 0)) d[2]++;
    printf("There are %d days in %s of %d.\n", d[m], mn[m], y);
    printf(d[2] == 29 ? "It's a leap year.\n" : "It's a common year.\n");
    return 0;
}
