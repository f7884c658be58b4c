#include <stdio.h>
int main() {
    int time; char c;
    printf("Time in minutes? "); scanf("%d", &time);
    printf("Permit? "); scanf(" %c", &c);
    if (time <= 30) { printf("Your %d minutes are free.\n", time); return 0; }
    int h = (time + 59) / 60;
    double f = h * 2.5;
    if (c == 'y') f = f * 0.8;
    if (f > 18) f = 18;
    printf("For %d minutes (%d hours at $2.50, max $18.00) with permit=%c you pay $%.2f\n", time, h, c, f);
}
