#include <stdio.h>
int main() {
    double temp, sum = 0; int count = 0;
    while (scanf("%lf", &temp) == 1) { sum += temp; count++; }
    if (count == 0) printf("No readings.\n");
    else printf("Count: %d\nMean: %.2f\nDone checking all %d readings above.\n", count, sum / count, count);
    return 0;
}
