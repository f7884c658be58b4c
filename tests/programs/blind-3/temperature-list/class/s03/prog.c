#include <stdio.h>
int main() {
    double t[100], s = 0; int n = 0, c = 0;
    while (scanf("%lf", &t[n]) == 1) s += t[n++];
    if (n == 0) { puts("No readings."); return 0; }
    for (int i = 0; i < n; i++) if (t[i] > s / n) c++;
    printf("There are %d readings with a mean of %.2f.\n%d of them are below the mean.\n", n, s / n, c);
}
