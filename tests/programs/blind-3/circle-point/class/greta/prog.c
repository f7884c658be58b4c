#include <stdio.h>
#include <math.h>
int main() {
    double cx, cy, r, x, y, dx, dy, d;
    printf("Enter the center (x y):"); scanf("%lf %lf", &cx, &cy);
    printf("Enter the raduis:"); scanf("%lf", &r);
    if (r <= 0) { printf("Error: the raduis must be postive\n"); return 0; }
    printf("Enter the point (x y):"); scanf("%lf %lf", &x, &y);
    dx = x - cx; dy = y - cy;
    printf("debug dx=%f dy=%f\n", dx, dy);
    d = sqrt(dx*dx + dy*dy);
    printf("Distence from center:%.2f\n", d);
    if (d == r) printf("the point is on the cirlce\n");
    else if (d > r) printf("the point is outside the cirlce\n");
    else printf("the point is inside the cirlce\n");
    return 0;
}
