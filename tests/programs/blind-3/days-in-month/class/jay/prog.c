#include <stdio.h>
int main() {
    char *w[] = {"January","Febuary","March","April","May","June","July","August","September","October","November","December"};
    int month, year, n = 31, ly = 0;
    printf("month? "); scanf("%d", &month);
    printf("year? "); scanf("%d", &year);
    if (month < 1 || month > 12) { printf("invalid month\n"); return 0; }
    if (year % 4 == 0) ly = 1;
    if (year % 100 == 0 && year % 400 != 0) ly = 0;
    if (month == 4 || month == 6 || month == 9 || month == 11) n = 30;
    if (month == 2) n = 28 + ly;
    if (ly) printf("%d is a leap year", year); else printf("%d isnt a leap year", year);
    printf(" and %s has %d days\n", w[month-1], n);
    return 0;
}
