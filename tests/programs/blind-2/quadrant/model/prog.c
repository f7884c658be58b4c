#include <stdio.h>
int main(void) {
    int x, y;
    printf("Enter x: "); scanf("%d", &x);
    printf("Enter y: "); scanf("%d", &y);
    if (x == 0 && y == 0) printf("The point is at the origin.\n");
    else if (y == 0) printf("The point is on the x-axis.\n");
    else if (x == 0) printf("The point is on the y-axis.\n");
    else printf("The point is in quadrant %d.\n", y > 0 ? (x > 0 ? 1 : 2) : (x < 0 ? 3 : 4));
    return 0;
}
