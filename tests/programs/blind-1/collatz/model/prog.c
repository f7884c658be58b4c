#include <stdio.h>
int main(void) {
    int n, steps = 0;
    scanf("%d", &n);
    if (n < 1) { printf("Error: the number must be positive.\n"); return 0; }
    int peak = n;
    printf("Sequence: %d", n);
    while (n != 1) {
        n = n % 2 ? 3 * n + 1 : n / 2;
        printf(" %d", n);
        steps++;
        if (n > peak) peak = n;
    }
    printf("\nSteps: %d\nPeak: %d\n", steps, peak);
    return 0;
}
