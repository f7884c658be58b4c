#include <stdio.h>
int main() {
    int n, a[100], s, i;
    puts("-- linear search --");
    scanf("%d", &n);
    for (i = 0; i < n; i++) scanf("%d", &a[i]);
    scanf("%d", &s);
    for (i = 0; i < n && a[i] != s; i++) ;
    if (i < n) printf("match: a[%d] = %d\n", i, s);
    else printf("no match for %d\n", s);
    printf("checks: %d\n", i < n ? i+1 : n);
    return 0;
}
