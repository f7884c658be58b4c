#include <stdio.h>
int a[11][11];
int main() {
    int r, c, i, j;
    scanf("%d %d", &r, &c);
    if (r > 10 || c > 10 || r < 1 || c < 1) { puts("Invalid size"); return 0; }
    for (i = 1; i <= r; i++)
        for (j = 1; j <= c; j++) {
            scanf("%d", &a[i][j]);
            a[i][0] += a[i][j]; a[0][j] += a[i][j]; a[0][0] += a[i][j];
        }
    for (i = 1; i <= r; i++) printf("Row %d sum: %d\n", i, a[i][0]);
    for (j = 1; j <= c; j++) printf("Column %d sum: %d\n", j, a[0][j]);
    printf("Total: %d\n", a[0][0]);
    return 0;
}
