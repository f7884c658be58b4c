#include <stdio.h>
int main() {
    int x, y;
    printf("Enter x: "); scanf("%d", &x);
    printf("Enter y: "); scanf("%d", &y);
    if (x == 0 && y == 0) { printf("Point (%d,%d) is at the origin.\n", x, y); return 0; }
    if (x == 0) { printf("Point (%d,%d) is on the x-axis.\n", x, y); return 0; }
    if (y == 0) { printf("Point (%d,%d) is on the y-axis.\n", x, y); return 0; }
    int q = 1;
    if (x < 0 && y > 0) q = 2;
    if (x < 0 && y < 0) q = 3;
    if (x > 0 && y < 0) q = 4;
    printf("Point (%d,%d) is in quadrant %d.\n", x, y, q);
    return 0;
}
