#include <stdio.h>
int main() {
    int d, m, y, dd, mm, yy;
    printf("Enter first date (day month year): ");
    scanf("%d %d %d", &d, &m, &y);
    printf("Enter second date (day month year): ");
    scanf("%d %d %d", &dd, &mm, &yy);
    int diff = (y - yy) * 372 + (m - mm) * 31 + d - dd;
    if (m > 12 || mm > 12 || d > 31 || dd > 31) printf("Invalid date.\n");
    else if (diff == 0) printf("The dates are the same.\n");
    else printf("The %s date is later.\n", diff < 0 ? "first" : "second");
    return 0;
}
