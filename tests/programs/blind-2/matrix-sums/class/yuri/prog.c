#include <stdio.h>
int sum(int *p, int n, int step) { int s = 0; for (int i = 0; i < n; i++) s += p[i * step]; return s; }
int main() {
    int a[100], r, c;
    printf("##### MATRIX SUMS #####\n");
    scanf("%d %d", &r, &c);
    if (r < 1 || r > 10 || c < 1 || c > 10) { printf("SIZE OUT OF RANGE\n"); return 0; }
    for (int i = 0; i < r * c; i++) scanf("%d", &a[i]);
    printf("Rows\n");
    for (int i = 0; i < r; i++) printf("  R%d -> %d\n", i + 1, sum(a + i * c, c, 1));
    printf("Columns\n");
    for (int i = 0; i < c; i++) printf("  C%d -> %d\n", i + 1, sum(a + i, r, c));
    printf("TOTAL -> %d\n", sum(a, r * c, 1));
    return 0;
}
