#include <stdio.h>
int main() {
    int n, arr[50], x, i;
    printf("How many numbers? "); scanf("%d", &n);
    printf("Enter %d numbers: ", n);
    for (i = 0; i < n; i++) scanf("%d", &arr[i]);
    printf("Search for: "); scanf("%d", &x);
    for (i = 0; i < n; i++) if (arr[i] == x) break;
    if (i < n) printf("Element is present at index %d\nIt took %d comparisons\n", i, i+1);
    else printf("Element is absent\nIt took %d comparisons\n", n);
    return 0;
}
