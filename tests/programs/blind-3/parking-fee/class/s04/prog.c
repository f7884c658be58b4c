#include <stdio.h>
int main() {
    int m, hours; char c; float f;
    printf("Minutes parked: ");
    scanf("%d", &m);
    printf("Permit (y/n): ");
    scanf(" %c", &c);
    if (m > 30) {
        hours = m / 60;
        if (m % 60) hours++;
        f = hours > 7 ? 18 : hours * 2.5;
        if (c == 'y') f = f - f / 5;
        printf("Hours billed: %d\n", hours);
        printf("Fee: $%.2f\n", f);
    } else printf("Parking is free.\n");
}
