#include <stdio.h>
int leap(int y) { if (y % 400 == 0) return 1; if (y % 100 == 0) return 0; return y % 4 == 0; }
int main() {
    char n[12][10] = {"January","February","March","April","May","June","July","August","September","October","November","December"};
    int m, y, d;
    printf("Month (1-12): "); scanf("%d", &m);
    printf("Year: "); scanf("%d", &y);
    if (m <= 0 || m >= 13) { puts("Invalid month."); return 0; }
    switch (m) { case 2: d = 28 + leap(y); break; case 4: case 6: case 9: case 11: d = 30; break; default: d = 31; }
    printf("%s %d has %d days.\n", n[m-1], y, d);
    if (leap(y)) printf("%d is a leap year.\n", y); else printf("%d is not a leap year.\n", y);
    return 0;
}
