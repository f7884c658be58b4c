#include <stdio.h>
#include <math.h>
int main() {
    double x1, y1, x2, y2, r, d;
    printf("Center? "); scanf("%lf %lf", &x1, &y1);
    printf("Radius? "); scanf("%lf", &r);
    if (r <= 0) { printf("Error: radius must be positive\n"); return 0; }
    printf("Point? "); scanf("%lf %lf", &x2, &y2);
    d = hypot(x2 - x1, y2 - y1);
    printf("Distance from the center: %.2f\n", d);
    if (r < d) printf("Your point is within the circle.\n");
    else if (r > d) printf("Your point is beyond the circle.\n");
    else printf("Your point is on the circle.\n");
    return 0;
}
