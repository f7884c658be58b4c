#include <stdio.h>
#include <math.h>
int main() {
    double cx, cy, r, px, py;
    puts("===== CIRCLE CHECKER =====");
    puts("center x and y:"); scanf("%lf %lf", &cx, &cy);
    puts("radius:"); scanf("%lf", &r);
    if (r <= 0) { puts("ERROR - RADIUS MUST BE POSITIVE"); return 0; }
    puts("point x and y:"); scanf("%lf %lf", &px, &py);
    double d = hypot(px - cx, py - cy);
    printf("Position: %s\n", d < r ? "INSIDE" : d > r ? "OUTSIDE" : "ON");
    printf("Distance = %.2f\n", d);
    return 0;
}
