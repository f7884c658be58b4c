#include <stdio.h>
int main() {
    int r, c, n, col[10] = {0}, total = 0;
    scanf("%d %d", &r, &c);
    if (r < 1 || r > 10 || c < 1 || c > 10) { printf("wrong size\n"); return 0; }
    for (int i = 0; i < r; i++) {
        int s = 0;
        printf("row %d: ", i + 1);
        for (int j = 0; j < c; j++) {
            scanf("%d", &n);
            printf(j ? " + %d" : "%d", n);
            s += n; col[j] += n;
        }
        printf(" = %d\n", s);
        total += s;
    }
    for (int j = 0; j < c; j++) printf("colum %d: %d\n", j + 1, col[j]);
    printf("total: %d\n", total);
    return 0;
}
