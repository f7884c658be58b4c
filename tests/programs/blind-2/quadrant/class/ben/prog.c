#include <stdio.h>
int main() {
    int x, y;
    printf("x coordinate? "); scanf("%d", &x);
    printf("y coordinate? "); scanf("%d", &y);
    printf("(%d, %d) lies ", x, y);
    if (!x && !y) printf("at the origin\n");
    else if (!x) printf("on the Y axis\n");
    else if (!y) printf("on the X axis\n");
    else if (x > 0) printf("in Quadrant %d\n", y > 0 ? 1 : 4);
    else printf("in Quadrant %d\n", y > 0 ? 2 : 3);
    return 0;
}
