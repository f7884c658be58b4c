#include <stdio.h>
int main() {
    char *nm[] = {"January","February","March","April","May","June","July","August","September","October","November","December"};
    int m, y, d = 31;
    printf("Month please: "); scanf("%d", &m);
    printf("Year please: "); scanf("%d", &y);
    if (m < 1 || m > 12) { printf("Bad month.\n"); return 0; }
    int l = (y % 4 == 0 && y % 100 != 0) || y % 400 == 0;
    if (m == 2) d = l ? 29 : 28;
    if (m == 4 || m == 6 || m == 9 || m == 11) d = 30;
    printf("%s %d has %d days.\n", nm[m % 12], y, d);
    printf("%d is %s.\n", y, l ? "a leap year" : "not a leap year");
    return 0;
}
