#include <stdio.h>
int main() {
    int m[3] = {0};
    printf("** Sort three numbers **\n");
    int got = scanf("%d %d %d", &m[0], &m[1], &m[2]);
    if (got != 3) { printf("Those are not all integers\n"); return 0; }
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < 2; i++)
            if (m[i] > m[i + 1]) { int h = m[i]; m[i] = m[i + 1]; m[i + 1] = h; }
    printf("Sorted: %d <= %d <= %d\n", m[0], m[1], m[2]);
    printf("Lowest value: %d\nHighest value: %d\n", m[0], m[2]);
    return 0;
}
