#include <stdio.h>
#include <math.h>
int main() {
    double cx, cy, r, x, y, d;
    printf("Enter center: "); scanf("%lf %lf", &cx, &cy);
    printf("Enter radius: "); scanf("%lf", &r);
    if (r <= 0) { printf("Error: the radius must be positive.\n"); return 0; }
    printf("Enter point: "); scanf("%lf %lf", &x, &y);
    d = sqrt(pow(x-cx, 2) + pow(y-cy, 2));
    printf("Distance from center: %.2f\n", d);
    if (d <= r) printf("The point is inside the circle.\n");
    else printf("The point is not inside the circle.\n");
    return 0;
}
