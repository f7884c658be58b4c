#include <stdio.h>
int cmp(int a, int b) { return (a > b) - (a < b); }
int main() {
    int d1, m1, y1, d2, m2, y2, r;
    printf("Enter first date (day month year): ");
    scanf("%d %d %d", &d1, &m1, &y1);
    printf("Enter second date (day month year): ");
    scanf("%d %d %d", &d2, &m2, &y2);
    if (m1 > 12 || m2 > 12 || d1 > 31 || d2 > 31) { printf("Invalid date.\n"); return 0; }
    r = cmp(y1, y2);
    if (!r) r = cmp(m1, m2);
    if (!r) r = cmp(d1, d2);
    if (r < 0) printf("The first date is earlier than the second.\n");
    else if (r > 0) printf("The first date is earlier than the second date.\n");
    else printf("The dates are the same.\n");
    return 0;
}
