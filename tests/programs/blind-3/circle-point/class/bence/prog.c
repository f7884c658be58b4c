#include <stdio.h>
#include <math.h>
int main() {
    float h, k, r, x, y;
    printf("Centre coordinates: "); scanf("%f %f", &h, &k);
    printf("Radius: "); scanf("%f", &r);
    if (r <= 0) { printf("Invalid radius!\n"); return 0; }
    printf("Point coordinates: "); scanf("%f %f", &x, &y);
    float d = sqrt((x-h)*(x-h) + (y-k)*(y-k));
    printf("The point (%g, %g) is %.2f units away from (%g, %g)\n", x, y, d, h, k);
    if (d < r) printf("It lies inside the circle of radius %g\n", r);
    if (d == r) printf("It lies on the circle of radius %g\n", r);
    if (d > r) printf("It lies outside the circle of radius %g\n", r);
    return 0;
}
