#include <stdio.h>
int main() {
    int x, y;
    printf("Give x: "); scanf("%d", &x);
    printf("Give y: "); scanf("%d", &y);
    printf("Your point %d, %d is ", x, y);
    if (y == 0) printf("on the x-axis\n");
    else if (x == 0) printf("on the y-axis\n");
    else if (x == 0 && y == 0) printf("at the origin\n");
    else if (x > 0 && y > 0) printf("in quadrant 1\n");
    else if (y > 0) printf("in quadrant 2\n");
    else if (x < 0) printf("in quadrant 3\n");
    else printf("in quadrant 4\n");
    return 0;
}
