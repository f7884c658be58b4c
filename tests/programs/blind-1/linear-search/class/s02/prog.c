#include <stdio.h>
int main() {
    int n, v[100], k;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &v[i]);
    scanf("%d", &k);
    for (int i = 0; i < n; i++)
        if (v[i] == k) { printf("Found the value %d at index %d\nComparisons: %d\n", i, k, i+1); return 0; }
    printf("Could not find the value %d\nComparisons: %d\n", k, n);
    return 0;
}
