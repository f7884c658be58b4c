#include <stdio.h>
float calc(int d) {
    if (d < 6) return d * .5;
    if (d < 11) return calc(5) + d - 5;
    return calc(10) + 2 * (d - 10);
}
int main() {
    int d;
    printf("Enter days overdue: "); scanf("%d", &d);
    if (d < 0) { printf("%d is not a valid number of days.\n", d); return 0; }
    if (d == 0) printf("You don't have a fine.\n");
    else printf("Amount due: %.2f dollars\n", calc(d));
    if (d > 30) printf("More than 30 days late: your card is suspended.\n");
    return 0;
}
