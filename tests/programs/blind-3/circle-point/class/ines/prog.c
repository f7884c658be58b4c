#include <stdio.h>
#include <math.h>
int main() {
    double c[2], p[2], r;
    printf("center> "); scanf("%lf %lf", &c[0], &c[1]);
    printf("radius> "); scanf("%lf", &r);
    if (r <= 0) { printf("%g is not a valid radius, it has to be more than 0\n", r); return 0; }
    printf("point> "); scanf("%lf %lf", &p[0], &p[1]);
    double d = hypot(p[0]-c[0], p[1]-c[1]);
    if (d > r) printf("Outside the circle");
    else if (d < r) printf("Inside the circle");
    else printf("On the circumference");
    printf(" (distance %.2f)\nThanks for using my program!\n", d);
    return 0;
}
