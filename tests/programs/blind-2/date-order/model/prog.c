#include <stdio.h>
int main(void) {
    int d1, m1, y1, d2, m2, y2;
    printf("Enter first date (day month year): ");
    scanf("%d %d %d", &d1, &m1, &y1);
    printf("Enter second date (day month year): ");
    scanf("%d %d %d", &d2, &m2, &y2);
    if (d1 < 1 || d1 > 31 || m1 < 1 || m1 > 12 || d2 < 1 || d2 > 31 || m2 < 1 || m2 > 12) {
        printf("Invalid date.\n");
        return 0;
    }
    int a = y1 * 10000 + m1 * 100 + d1, b = y2 * 10000 + m2 * 100 + d2;
    if (a < b) printf("The first date is earlier.\n");
    else if (b < a) printf("The second date is earlier.\n");
    else printf("The dates are the same.\n");
    return 0;
}
