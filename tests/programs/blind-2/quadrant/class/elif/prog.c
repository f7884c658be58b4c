#include <stdio.h>
int main() {
    int x, y;
    printf("*** Quadrant Finder ***\n");
    printf("Please enter x: "); scanf("%d", &x);
    printf("Please enter y: "); scanf("%d", &y);
    if (x * y > 0) printf("\nThe piont is in quadrent %d.\n", x > 0 ? 1 : 3);
    else if (x * y < 0) printf("\nThe piont is in quadrent %d.\n", x < 0 ? 2 : 4);
    else if (x == y) printf("\nThe piont is at the orgin.\n");
    else printf("\nThe piont is on the %c-axis.\n", y == 0 ? 'x' : 'y');
    printf("Goodbye!\n");
    return 0;
}
