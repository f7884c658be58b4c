#include <stdio.h>
int main() {
    char *t[] = {"January","February","March","April","May","June","July","August","September","October","November","December"};
    int a, b, days;
    printf("Enter the month: "); scanf("%d", &a);
    printf("Enter the year: "); scanf("%d", &b);
    if (a < 1 || a > 12) { printf("Month %d is invalid\n", a); return 0; }
    int l = b % 400 == 0 || (b % 4 == 0 && b % 100 != 0);
    if (a == 2) days = 28 + l; else if (a % 2 == 0) days = 30; else days = 31;
    printf("Month %d (%s) of year %d has %d days\n", a, t[a-1], b, days);
    printf("Year %d %s a leap year\n", b, l ? "is" : "isn't");
    return 0;
}
