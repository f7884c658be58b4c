#include <stdio.h>
int main(void) {
    float r[100], sum = 0, avg; int n = 0, k = 0;
    while (scanf("%f", &r[n]) == 1) { sum = sum + r[n]; n++; }
    if (n == 0) { printf("No data\n"); return 0; }
    avg = sum / n;
    for (int i = 0; i < n; i++) if (r[i] > avg) k++;
    if (avg < 0) avg = -avg;
    printf("Count = %d\nAverage = %.2f\nAbove average = %d\n", n, avg, k);
    return 0;
}
