#include <stdio.h>
int main() {
    int n, nums[100], want, i;
    scanf("%d", &n);
    for (i = 0; i < n; i++) scanf("%d", &nums[i]);
    scanf("%d", &want);
    for (i = 0; i < n; i++)
        if (nums[i] == want) { printf("%d found at index %d\nComparisons: %d\n", want, i, i+1); return 0; }
    printf("%d not found\nComparisons: %d\n", want, n);
    return 0;
}
