#include <stdio.h>
#include <math.h>
int main() {
    double a, b, r, x, y;
    printf("Circle center: "); scanf("%lf %lf", &a, &b);
    printf("Circle radius: "); scanf("%lf", &r);
    if (r <= 0) { printf("The radius must be positive.\n"); return 0; }
    printf("Test point: "); scanf("%lf %lf", &x, &y);
    double d = hypot(x - a, y - b);
    printf("Radius: %.2f, distance from center: %.2f\n", d, r);
    if (d < r) printf("The point is inside the circle.\n");
    else if (d > r) printf("The point is outside the circle.\n");
    else printf("The point is on the circle.\n");
    return 0;
}
