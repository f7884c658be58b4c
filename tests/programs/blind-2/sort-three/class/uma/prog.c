#include <stdio.h>
void swap(int *p, int *q) { int t = *p; *p = *q; *q = t; }
int main() {
    int x, y, z;
    printf("Enter three numbers: ");
    if (scanf("%d%d%d", &x, &y, &z) < 3) { printf("Invalid input!\n"); return 0; }
    if (x > y) swap(&x, &y);
    if (x > z) swap(&x, &z);
    if (y > z) swap(&y, &z);
    printf("In ascending order: %d, %d, %d\nMin = %d\nMax = %d\n", x, y, z, x, z);
    return 0;
}
