#include <stdio.h>
int main(void) {
    int n, hours; char permit; double total;
    printf("Enter minutes parked: "); scanf("%d", &n);
    printf("Permit (y/n): "); scanf(" %c", &permit);
    hours = (n + 59) / 60;
    total = hours * 2.5;
    if (total >= 18) total = 18;
    if (permit == 'y') total = 0.8 * total;
    if (n <= 30) printf("Parking is free.\n");
    else {
        printf("Fee: $%d\n", hours);
        printf("Hours billed: %.2f\n", total);
    }
    return 0;
}
