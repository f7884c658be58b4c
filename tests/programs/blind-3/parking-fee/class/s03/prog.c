#include <stdio.h>
int main() {
    int m; char p;
    printf("Minutes parked: "); scanf("%d", &m);
    printf("Permit (y/n): "); scanf(" %c", &p);
    int h = (m + 59) / 60;
    double fee = h > 7 ? 18 : 2.5 * h;
    if (p == 'y') fee *= 0.8;
    if (m > 30) printf("Hours billed: %d\nFee: $%.2f\n", h, fee);
    else printf("Parking is not free.\n");
    return 0;
}
