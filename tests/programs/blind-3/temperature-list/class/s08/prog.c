#include <stdio.h>
int main() {
    double d[100], mean = 0; int size = 0, hot = 0;
    while (scanf("%lf", &d[size]) == 1) size++;
    if (size == 0) { printf("Nothing to report\n"); return 0; }
    for (int i = 0; i < size; i++) mean += d[i];
    mean = mean / size;
    for (int i = 0; i < size; i++) if (d[i] > mean) hot++;
    printf("I read %d values.\nMean temperature: %.2f\nValues higher than %.2f: %d\n", size, mean, mean, hot);
}
