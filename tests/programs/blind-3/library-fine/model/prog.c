#include <stdio.h>
/* 0.50 a day for days 1-5, 1.00 for days 6-10, then 2.00. Suspended after 30 days. */
int main(void) {
    int d; double f;
    printf("Days overdue: "); scanf("%d", &d);
    if (d < 0) { printf("Invalid input.\n"); return 0; }
    if (d == 0) { printf("No fine.\n"); return 0; }
    if (d <= 5) f = d * 0.5;
    else if (d <= 10) f = 2.5 + (d - 5);
    else f = 7.5 + (d - 10) * 2;
    printf("Fine: $%.2f\n", f);
    if (d > 30) printf("Membership suspended.\n");
    return 0;
}
