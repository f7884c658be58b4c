#include <stdio.h>
int main(void) {
    double t[100], sum = 0; int n = 0, above = 0;
    while (n < 100 && scanf("%lf", &t[n]) == 1) sum += t[n++];
    if (n == 0) { printf("No readings.\n"); return 0; }
    for (int i = 0; i < n; i++) if (t[i] > sum / n) above++;
    printf("Count: %d\nMean: %.2f\nAbove mean: %d\n", n, sum / n, above);
    return 0;
}
