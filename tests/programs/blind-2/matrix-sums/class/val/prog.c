#include <stdio.h>
int main() {
    int t[10][10], p, q, s;
    scanf("%d %d", &p, &q);
    if (p < 1 || p > 10 || q < 1 || q > 10) { printf("Invalid size!\n"); return 0; }
    for (int i = 0; i < p; i++) {
        s = 0;
        for (int j = 0; j < q; j++) { scanf("%d", &t[i][j]); s += t[i][j]; }
        printf("Row %d adds up to %d\n", i + 1, s);
    }
    for (int j = 0; j < q; j++) {
        s = 0;
        for (int i = 0; i < p; i++) s += t[i][j];
        printf("Column %d adds up to %d\n", j + 1, s);
    }
    printf("Total finished for the %d x %d matrix\n", p, q);
    return 0;
}
