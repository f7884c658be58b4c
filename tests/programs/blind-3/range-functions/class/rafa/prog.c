#include <stdio.h>
static int inside(int *v, int n, int lo, int hi) { int c = 0; while (n--) if (v[n] >= lo && v[n] <= hi) c++; return c; }
void print_range(int *v, int n) {
    if (!n) { printf("error: empty array\n"); return; }
    int mn = *v, mx = *v;
    for (int i = 1; i < n; i++) { mn = v[i] < mn ? v[i] : mn; mx = v[i] > mx ? v[i] : mx; }
    printf("min=%d max=%d range=%d\n", mn, mx, mx - mn);
}
void print_count_between(int *v, int n, int lo, int hi) { printf("count in [%d, %d] = %d\n", lo, hi, inside(v, n, lo, hi)); }
void print_all_within(int *v, int n, int lo, int hi) { printf("all in range: %s\n", inside(v, n, lo, hi) == n ? "yes" : "no"); }
