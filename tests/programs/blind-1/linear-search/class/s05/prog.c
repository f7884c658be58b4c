#include <stdio.h>
int main() {
    int n, a[100], x, count = 0, idx = -1;
    scanf("%d", &n);
    for (int j = 0; j < n; j++) scanf("%d", a+j);
    scanf("%d", &x);
    for (int j = 0; j < n; j++) { count++; if (a[j] == x) { idx = j; break; } }
    if (idx < 0) printf("After %d comparisons, %d is not in the list\n", count, x);
    else printf("After %d comparisons, %d is at index %d\n", count, x, idx);
    return 0;
}
