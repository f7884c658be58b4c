#include <stdio.h>
char *name[] = {"January","February","March","April","May","June","July","August","September","October","November","December"};
int main() {
    int m, y, len[] = {31,28,31,30,31,30,31,31,30,31,30,31};
    printf("Month: "); scanf("%d", &m);
    printf("Year: "); scanf("%d", &y);
    if (m < 1 || m > 12) { printf("Not a valid month.\n"); return 0; }
    if (y % 4 == 0 && (y % 100 != 0 || y % 400 == 0)) len[1] = 29;
    printf("%s %d has %d days.\n", name[m-1], y, len[m-1]);
    if (len[m-1] == 29) printf("%d is a leap year.\n", y);
    else printf("%d is a regular year.\n", y);
    return 0;
}
