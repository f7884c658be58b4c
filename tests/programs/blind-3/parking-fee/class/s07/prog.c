#include <stdio.h>
int main(void) {
    int mins, hrs = 0; char permit[8]; double cost;
    printf("Enter minutes: "); scanf("%d", &mins);
    printf("Permit holder (y/n)? "); scanf("%7s", permit);
    while (hrs * 60 < mins) hrs++;
    cost = hrs * 2.50;
    if (cost > 18.0) cost = 18.0;
    if (permit[0] == 'y') cost -= cost * 0.2;
    if (mins <= 30) printf("You parked for %d minutes, so you do not have to pay.\n", mins);
    else printf("You parked for %d minutes, which is billed as %d hour(s), so you owe $%.2f.\n", mins, hrs, cost);
    return 0;
}
