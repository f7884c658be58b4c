#include <stdio.h>
int main(void) {
    const char *ab[] = {"Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"};
    int m, y, tab[] = {31,28,31,30,31,30,31,31,30,31,30,31};
    printf("Type a month number\n"); scanf("%d", &m);
    printf("Type a year\n"); scanf("%d", &y);
    if (m < 1 || m > 12) { printf("Oops, that month doesn't exist.\n"); return 0; }
    int leap = !(y % 4) && (y % 100 || !(y % 400));
    printf("%s %d -> %d days (%s)\n", ab[m-1], y, tab[m-1] + (m == 2 && leap), leap ? "leap year" : "not a leap year");
    return 0;
}
