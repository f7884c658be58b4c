#include <stdio.h>
int main() {
    int minutes; char ans;
    printf("Minuets parked: "); scanf("%d", &minutes);
    printf("Permit (Y/N): "); scanf(" %c", &ans);
    printf("DEBUG minutes=%d ans=%c\n", minutes, ans);
    if (minutes <= 30) { printf("Parking is FREE\n"); return 0; }
    int billed = (minutes + 59) / 60, cents = billed * 250;
    if (cents > 1800) cents = 1800;
    if (ans == 'y' || ans == 'Y') cents = cents * 4 / 5;
    printf("Hours biled: %d\nFee: $%d.%02d\n", billed, cents / 100, cents % 100);
    return 0;
}
