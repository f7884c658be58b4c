#include <stdio.h>
int main() {
    double x[100], tot = 0; int n = 0, a = 0;
    while (scanf("%lf", &x[n]) == 1) tot += x[n++];
    if (!n) { printf("No readings.\n"); return 0; }
    printf("Temperatures:");
    for (int i = 0; i < n; i++) { printf(" %g", x[i]); if (x[i] >= tot / n) a++; }
    printf("\nMean: %.2f\n%d out of %d are above the mean\n", tot / n, a, n);
}
