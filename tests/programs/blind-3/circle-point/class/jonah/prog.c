#include <stdio.h>
#include <math.h>
int main() {
    double cx, cy, r, x, y, d;
    printf("Enter the center (x y): "); scanf("%lf %lf", &cx, &cy);
    printf("Enter the radius: "); scanf("%lf", &r);
    if (r <= 0) { printf("Bad radius\n"); return 0; }
    printf("Enter the point (x y): "); scanf("%lf %lf", &x, &y);
    d = sqrt((x-cx)*(x-cx) + (y-cy)*(y-cy));
    printf("Center (%.2f, %.2f), radius %.2f, point (%.2f, %.2f), distance %.2f\n", cx, cy, r, x, y, sqrt(x*x + y*y));
    printf("The point is %s the circle.\n", d == r ? "on" : d < r ? "inside" : "outside");
    return 0;
}
