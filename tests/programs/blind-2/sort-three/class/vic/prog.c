#include <stdio.h>
int main() {
    int n[3];
    if (scanf("%d %d %d", n, n + 1, n + 2) != 3) { printf("Error: need three integers\n"); return 0; }
    for (int i = 0; i < 3; i++)
        for (int j = i + 1; j < 3; j++)
            if (n[j] < n[i]) { int t = n[i]; n[i] = n[j]; n[j] = t; }
    printf("Sorted: %d %d %d\n", n[0], n[1], n[2]);
    printf("Highest: %d\nLowest: %d\n", n[0], n[2]);
    return 0;
}
