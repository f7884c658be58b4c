#include <stdio.h>
int main(void) {
    int late; double total = 0;
    printf("---- LIBRARY FINES ----\nDAYS: "); scanf("%d", &late);
    if (late > 30) printf("!! MEMBERSHIP SUSPENDED !!\n");
    if (late > 0) total += 0.5 * late;
    if (late > 5) total += 0.5 * (late - 5);
    if (late > 10) total += late - 10;
    if (late > 0) printf("FINE = %.2f\n", total);
    else if (late == 0) printf("NO FINE\n");
    else printf("INVALID\n");
    printf("-----------------------\n");
    return 0;
}
