#include <stdio.h>
int main() {
    int x, y, q = 0;
    printf("Enter x: "); scanf("%d", &x);
    printf("Enter y: "); scanf("%d", &y);
    printf("DEBUG x=%d y=%d\n", x, y);
    if (x > 0 && y > 0) q = 1;
    else if (x < 0 && y > 0) q = 2;
    else if (x < 0 && y < 0) q = 3;
    else if (x > 0 && y < 0) q = 4;
    if (q) printf("Quadrant: %d\n", q);
    else if (x == y) printf("Origin\n");
    else if (x == 0) printf("On y-axis\n");
    else printf("On x-axis\n");
    return 0;
}
