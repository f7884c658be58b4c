#include <stdio.h>
int main() {
    int i, j, k, s;
    if (scanf("%d %d %d", &i, &j, &k) != 3) { printf("error: three integers expected\n"); return 0; }
    printf("Numbers: %d %d %d\n", i, j, k);
    if (i > j) { s = i; i = j; j = s; }
    if (j > k) { s = j; j = k; k = s; }
    printf("In order: %d %d %d\nsmallest %d, largest %d\n", i, j, k, i, k);
    return 0;
}
