#include <stdio.h>
int main() {
    int n, list[100], key, where = 0, c = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &list[i]);
    scanf("%d", &key);
    for (int i = 0; i < n; i++) { c++; if (list[i] == key) { where = i; break; } }
    if (where) printf("%d is in the array, index %d\n", key, where);
    else printf("%d is missing from the array\n", key);
    printf("comparisons made: %d\n", c);
    return 0;
}
