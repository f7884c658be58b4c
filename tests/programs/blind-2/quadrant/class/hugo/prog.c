#include <stdio.h>
int main() {
    int x, y;
    printf("Enter x: "); scanf("%d", &x);
    printf("Enter y: "); scanf("%d", &y);
    if (x == 0 && y == 0) printf("The point is at the origin.\n");
    else if (x == 0 || y == 0) printf("The point is on an axis.\n");
    else if (y > 0) printf("The point is in quadrant %d.\n", x > 0 ? 1 : 2);
    else printf("The point is in quadrant %d.\n", x > 0 ? 4 : 3);
    return 0;
}
