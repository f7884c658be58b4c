#include <stdio.h>
#include <math.h>
int main() {
    double a, b, rad, p, q, dist;
    printf("Enter the center (x y): "); scanf("%lf%lf", &a, &b);
    printf("Enter the radius: "); scanf("%lf", &rad);
    if (rad > 0) {
        printf("Enter the point (x y): "); scanf("%lf%lf", &p, &q);
        dist = sqrt(pow(p - a, 2) + pow(q - b, 2));
        printf("Distance from center: %.2lf\nThe point is ", dist);
        if (dist > rad) printf("outside");
        else if (dist < rad) printf("inside");
        else printf("on");
        printf(" the circle.\n");
    } else printf("Error: the radius must be positive.\n");
    return 0;
}
