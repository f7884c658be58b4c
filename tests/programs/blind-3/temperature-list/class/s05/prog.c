#include <stdio.h>
int main(void) {
    double temps[128], sum = 0, x; int count = 0, over = 0;
    while (scanf("%lf", &x) == 1) {
        printf("read %.1f\n", x);
        temps[count++] = x; sum += x;
    }
    if (count == 0) { printf("No readings!\n"); return 0; }
    for (int j = 0; j < count; j++) if (temps[j] > sum / count) over++;
    printf("Count: %d\nMean: %.2f\nAbove the mean: %d\n", count, sum / count, over);
    return 0;
}
