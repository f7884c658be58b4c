#include <stdio.h>
int main() {
    int x, y;
    printf("x = "); scanf("%d", &x);
    printf("y = "); scanf("%d", &y);
    if (x > 0 && y > 0) puts("The point is in the first quadrant.");
    else if (x > 0 && y < 0) puts("The point is in the second quadrant.");
    else if (x < 0 && y < 0) puts("The point is in the third quadrant.");
    else if (x < 0 && y > 0) puts("The point is in the fourth quadrant.");
    else if (x) puts("The point is on the x-axis.");
    else if (y) puts("The point is on the y-axis.");
    else puts("The point is at the origin.");
    return 0;
}
