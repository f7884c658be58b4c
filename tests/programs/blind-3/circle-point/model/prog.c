#include <stdio.h>
#include <math.h>
int main(void) {
    double cx, cy, r, x, y;
    printf("Enter the center (x y): ");
    scanf("%lf %lf", &cx, &cy);
    printf("Enter the radius: ");
    scanf("%lf", &r);
    if (r <= 0) {
        printf("Error: the radius must be positive.\n");
        return 0;
    }
    printf("Enter the point (x y): ");
    scanf("%lf %lf", &x, &y);
    double d = sqrt((x - cx) * (x - cx) + (y - cy) * (y - cy));
    printf("Distance from center: %.2f\n", d);
    if (fabs(d - r) < 1e-9) printf("The point is on the circle.\n");
    else if (d < r) printf("The point is inside the circle.\n");
    else printf("The point is outside the circle.\n");
    return 0;
}
