#include <stdio.h>
int main() {
    int x, y, z;
    printf("Sides? ");
    scanf("%d %d %d", &x, &y, &z);
    if (x >= y+z || y >= x+z || z >= x+y) { puts("That is not a triangle"); return 0; }
    printf("The triangle is %s\n", x==y && y==z ? "equilateral" : x==y || y==z || x==z ? "isosceles" : "scalene");
    if (x*x + y*y == z*z) puts("It is a right triangle");
    else puts("It is not a right triangle");
    printf("The perimeter is %d\n", x+y+z);
    return 0;
}
