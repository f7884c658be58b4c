#include <stdio.h>
int main(void) {
    int n, a[100], key, at = -1, steps = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    scanf("%d", &key);
    for (int i = 0; i < n && at < 0; i++) {
        steps++;
        if (a[i] == key) at = i;
    }
    if (at >= 0) printf("%d found at index %d\n", key, at);
    else printf("%d not found\n", key);
    printf("Comparisons: %d\n", steps);
    return 0;
}
