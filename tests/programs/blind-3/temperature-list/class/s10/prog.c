#include <stdio.h>
int main() {
    float a[200], x, m = 0; int c = 0, k = 0;
    while (scanf("%f", &x) == 1) { a[c++] = x; m += x; }
    if (c) {
        m /= c;
        for (int i = 0; i < c; i++) k += a[i] > m;
        printf("Count: %d\n", c);
        printf("Mean: %.2f\n", m);
        printf("Above mean: %d\n", k);
    } else puts("No readings.");
}
