#include <stdio.h>
int main() {
    int x, y;
    printf("Type the x value: "); scanf("%d", &x);
    printf("Type the y value: "); scanf("%d", &y);
    if (x > 0) {
        if (y > 0) puts("That is the 1st quadrant.");
        else if (y < 0) puts("That is the 4th quadrant.");
        else puts("Not in any quadrant, it is on the x axis.");
    } else if (x < 0) {
        if (y > 0) puts("That is the 2nd quadrant.");
        else if (y < 0) puts("That is the 3rd quadrant.");
        else puts("Not in any quadrant, it is on the x axis.");
    } else if (y) puts("Not in any quadrant, it is on the y axis.");
    else puts("Not in any quadrant, it is the origin.");
    return 0;
}
