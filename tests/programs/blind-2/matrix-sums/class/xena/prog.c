#include <stdio.h>
int main() {
    int M[10][10], nr, nc, total = 0;
    scanf("%d %d", &nr, &nc);
    if (nr < 1 || nr > 10 || nc < 1 || nc > 10) { printf("Invalid matrix size\n"); return 0; }
    printf("Matrix is %d by %d\n", nr, nc);
    for (int i = 0; i < nr; i++) {
        int s = 0;
        for (int j = 0; j < nc; j++) { scanf("%d", &M[i][j]); s += M[i][j]; }
        printf("Row %d sum: %d\n", i + 1, s); total += s;
    }
    for (int j = 0; j < nc; j++) {
        int s = 0;
        for (int i = 0; i < nr; i++) s += M[i][j];
        printf("Column %d sum: %d\n", j + 1, s); total += s;
    }
    printf("Total of all %d numbers: %d\n", nr * nc, total);
    return 0;
}
