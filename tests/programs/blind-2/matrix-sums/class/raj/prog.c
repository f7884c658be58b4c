#include <stdio.h>
int rs[10], cs[10];
int main() {
    int R, C, v, tot = 0;
    scanf("%d %d", &R, &C);
    if (!(R >= 1 && R <= 10 && C >= 1 && C <= 10)) { puts("Error: bad dimensions"); return 0; }
    for (int k = 0; k < R * C; k++) { scanf("%d", &v); rs[k / C] += v; cs[k % C] += v; tot += v; }
    printf("Row sums:");
    for (int k = 0; k < R; k++) printf(" %d", rs[k]);
    printf("\nColumn sums:");
    for (int k = 0; k < C; k++) printf(" %d", cs[k]);
    printf("\nGrand total: %d\n", tot);
    return 0;
}
