#include <stdio.h>
int main() {
    int day, mon, yr, day2, mon2, yr2;
    printf("first date: ");
    scanf("%d %d %d", &day, &mon, &yr);
    printf("second date: ");
    scanf("%d %d %d", &day2, &mon2, &yr2);
    if (mon > 12 || mon2 > 12 || day > 31 || day2 > 31 || mon < 1 || mon2 < 1 || day < 1 || day2 < 1) printf("invalid date entered\n");
    else if (yr < yr2) printf("first date is earlier\n");
    else if (yr > yr2) printf("second date is earlier\n");
    else if (mon < mon2) printf("first date is earlier\n");
    else if (mon > mon2) printf("second date is earlier\n");
    else if (day < day2) printf("first date is earlier\n");
    else if (day > day2) printf("second date is earlier\n");
    else printf("both dates are the same\n");
    return 0;
}
