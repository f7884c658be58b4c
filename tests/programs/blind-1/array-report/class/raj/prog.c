#include <stdio.h>
void print_array(int *v, int n) {
    printf("{");
    for (int i = 0; i < n; i++) { printf("%d", v[i]); if (i < n-1) printf(","); }
    printf("}\n");
}
void report(int *v, int n) {
    if (n == 0) { printf("EMPTY\n"); return; }
    int mn = v[0], mx = v[0], s = 0, drops = 0;
    for (int i = 0; i < n; i++) {
        s += v[i]; mn = v[i] < mn ? v[i] : mn; mx = v[i] > mx ? v[i] : mx;
        if (i && v[i] < v[i-1]) drops++;
    }
    printf("SUM=%d MAX=%d MIN=%d %s\n", s, mx, mn, drops ? "UNSORTED" : "SORTED");
}
