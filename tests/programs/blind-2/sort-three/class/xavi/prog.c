#include <stdio.h>
int main(void) {
    int v[3], i, j;
    for (i = 0; i < 3; i++)
        if (scanf("%d", &v[i]) != 1) { puts("Error: expected three integers"); return 0; }
    for (i = 1; i < 3; i++)
        for (j = i; j > 0 && v[j] < v[j - 1]; j--) { int k = v[j]; v[j] = v[j - 1]; v[j - 1] = k; }
    printf("Sorted: %d %d %d\n", v[0], v[1], v[2]);
    printf("Smallest: %d\n", v[0]);
    printf("Largest: %d\n", v[2]);
    return 0;
}
