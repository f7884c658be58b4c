#include <stdio.h>
#include <math.h>
int main(void) {
    int a, b, r, x, y;
    printf("Please type the center: "); scanf("%d %d", &a, &b);
    printf("Please type the radius: "); scanf("%d", &r);
    if (r < 1) { printf("Sorry, a circle can't have that radius.\n"); return 0; }
    printf("Please type the point: "); scanf("%d %d", &x, &y);
    int sq = (x-a)*(x-a) + (y-b)*(y-b);
    printf("It is %.2f from the center.\n", sqrt(sq));
    if (sq < r*r) printf("That point is within the circle.\n");
    else if (sq == r*r) printf("That point is exactly on the edge.\n");
    else printf("That point is out of the circle.\n");
    return 0;
}
