#include <stdio.h>
int main() {
    int g[10][10], n, m, i, j, s, t = 0;
    scanf("%d%d", &n, &m);
    if (n <= 0 || m <= 0 || n > 10 || m > 10) { printf("Rows and columns must be between 1 and 10.\n"); return 0; }
    for (i = 0; i < n; i++) for (j = 0; j < m; j++) scanf("%d", &g[i][j]);
    printf("Your matrix:\n");
    for (i = 0; i < n; i++) { for (j = 0; j < m; j++) printf("%4d", g[i][j]); printf("\n"); }
    for (i = 0; i < n; i++) { s = 0; for (j = 0; j < m; j++) s += g[i][j]; t += s; printf("The sum of row %d is %d\n", i + 1, s); }
    for (j = 0; j < m; j++) { s = 0; for (i = 0; i < n; i++) s += g[i][j]; printf("The sum of column %d is %d\n", j + 1, s); }
    printf("The sum of all elements is %d\n", t);
    return 0;
}
