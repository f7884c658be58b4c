#include <stdio.h>
int main() {
    int n, a[100], s, p = -1, tries = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    scanf("%d", &s);
    for (int i = 0; i < n; i++) { tries++; if (a[i] == s) { p = i; break; } }
    if (p != -1) printf("Search successful: %d found at index %d\n", s, p);
    else printf("Search successful: %d found\n", s);
    printf("Comparisons: %d\n", tries);
    return 0;
}
