#include <stdio.h>
int main() {
    int a, b;
    printf("Enter x: "); scanf("%d", &a);
    printf("Enter y: "); scanf("%d", &b);
    printf("The point is ");
    if (a > 0 && b > 0) puts("in quadrant 1.");
    else if (a < 0 && b > 0) puts("in quadrant 2.");
    else if (a < 0 && b < 0) puts("in quadrant 3.");
    else if (a > 0 && b < 0) puts("in quadrant 4.");
    else if (a != 0) puts("on the x-axis.");
    else if (b != 0) puts("on the y-axis.");
    else puts("at the origin.");
    return 0;
}
