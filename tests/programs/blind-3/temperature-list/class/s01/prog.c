#include <stdio.h>
int main() {
    double v[100], total = 0, avg; int n = 0, warm = 0;
    printf("Enter temperatures (Ctrl-D to stop):\n");
    while (scanf("%lf", &v[n]) != EOF) { total += v[n]; n++; }
    if (n < 1) { printf("You didn't enter any temperatures.\n"); return 0; }
    avg = total / n;
    for (int i = 0; i < n; i++) if (v[i] > avg) warm++;
    printf("The average is %.2f degrees.\n%d of the %d readings were warmer than average.\n", avg, warm, n);
    return 0;
}
