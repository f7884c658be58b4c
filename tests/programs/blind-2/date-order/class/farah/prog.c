#include <stdio.h>
int main() {
    int d1, m1, y1, d2, m2, y2, first;
    printf("Enter the first date: ");
    scanf("%d %d %d", &d1, &m1, &y1);
    printf("Enter the second date: ");
    scanf("%d %d %d", &d2, &m2, &y2);
    if (m1 > 12 || m2 > 12 || d1 > 31 || d2 > 31) { printf("Invalid date!\n"); return 0; }
    if (d1 == d2 && m1 == m2 && y1 == y2) { printf("Same dates\n"); return 0; }
    if (y1 != y2) first = y1 < y2;
    else if (d1 != d2) first = d1 < d2;
    else first = m1 < m2;
    if (first) printf("The first date, %d-%d-%d, is earlier\n", d1, m1, y1);
    else printf("The second date, %d-%d-%d, is earlier\n", d2, m2, y2);
    return 0;
}
