#include <stdio.h>
int next(int v) { if (v % 2 == 0) return v / 2; return v * 3 + 1; }
int main() {
    int v, k = 0, hi = 1;
    scanf("%d", &v);
    if (v <= 0) { puts("Error: the number must be positive."); return 0; }
    printf("Sequence:");
    for (; v > 1; v = next(v)) { printf(" %d", v); k++; if (v > hi) hi = v; }
    puts(" 1");
    printf("Steps: %d\n", k);
    printf("Peak: %d\n", hi);
}
