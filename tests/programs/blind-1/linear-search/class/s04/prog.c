#include <stdio.h>
int main() {
    int n, a[100], x, i = 0;
    scanf("%d", &n);
    for (int j = 0; j < n; j++) scanf("%d", &a[j]);
    scanf("%d", &x);
    while (i < n && a[i] != x) i++;
    if (i == n) printf("After %d comparisons, %d is not in the list\n", n, x);
    else printf("After %d comparisons, %d is at index %d\n", i, x, i+1);
    return 0;
}
