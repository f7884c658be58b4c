#include <stdio.h>
int main(void) {
    int px, py;
    printf("Enter X: "); scanf("%d", &px);
    printf("Enter Y: "); scanf("%d", &py);
    if (px > 0 && py > 0) printf("The point is in Quadrant I\n");
    if (px < 0 && py > 0) printf("The point is in Quadrant II\n");
    if (px < 0 && py < 0) printf("The point is in Quadrant III\n");
    if (px > 0 && py < 0) printf("The point is in Quadrant IV\n");
    if (px != 0 && py == 0) printf("The point is on the X-Axis\n");
    if (px == 0 && py != 0) printf("The point is on the Y-Axis\n");
    if (px == 0 && py == 0) printf("The point is the Origin\n");
    return 0;
}
