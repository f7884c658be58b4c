#include <stdio.h>
int main() {
    int m[10][10], a, b, all = 0;
    scanf("%d %d", &a, &b);
    if (a < 1 || b < 1 || a > 10 || b > 10) { printf("Invalid size\n"); return 0; }
    for (int i = 0; i < a; i++) {
        int s = 0;
        for (int j = 0; j < b; j++) { scanf("%d", &m[i][j]); s += m[i][j]; }
        printf("Sum of col %d = %d\n", i + 1, s);
        all += s;
    }
    for (int j = 0; j < b; j++) {
        int s = 0;
        for (int i = 0; i < a; i++) s += m[i][j];
        printf("Sum of row %d = %d\n", j + 1, s);
    }
    printf("Total = %d\n", all);
    return 0;
}
