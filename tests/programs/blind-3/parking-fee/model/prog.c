#include <stdio.h>
/* Free up to 30 minutes, else 2.50 per started hour, at most 18.00. Permit: 20% off. */
int main(void) {
    int min; char p;
    printf("Minutes parked: "); scanf("%d", &min);
    printf("Permit (y/n): "); scanf(" %c", &p);
    if (min <= 30) { printf("Parking is free.\n"); return 0; }
    int h = (min + 59) / 60;
    double fee = h * 2.5;
    if (fee > 18) fee = 18;
    if (p == 'y') fee *= 0.8;
    printf("Hours billed: %d\nFee: $%.2f\n", h, fee);
    return 0;
}
