#include <stdio.h>
int main(void) {
    int r, c, x, rows[10] = {0}, cols[10] = {0}, total = 0;
    scanf("%d %d", &r, &c);
    if (r < 1 || r > 10 || c < 1 || c > 10) { printf("Invalid size\n"); return 0; }
    for (int i = 0; i < r; i++)
        for (int j = 0; j < c; j++) {
            scanf("%d", &x);
            rows[i] += x; cols[j] += x; total += x;
        }
    for (int i = 0; i < r; i++) printf("Row %d sum: %d\n", i + 1, rows[i]);
    for (int j = 0; j < c; j++) printf("Column %d sum: %d\n", j + 1, cols[j]);
    printf("Total: %d\n", total);
    return 0;
}
