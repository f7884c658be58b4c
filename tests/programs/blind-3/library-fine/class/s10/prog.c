#include <stdio.h>
int main() {
    int d; double rate;
    printf("Days overdue: "); scanf("%d", &d);
    if (d > 10) rate = 2; else if (d > 5) rate = 1; else rate = 0.5;
    if (d < 0) printf("Invalid input.\n");
    else if (d == 0) printf("No fine.\n");
    else printf("Fine for %d days: $%.2f\n", d, d * rate);
    if (d > 30) printf("Membership suspended.\n");
    return 0;
}
