#include <stdio.h>
#include <stdlib.h>
int g(int p, int q) { return q ? g(q, p % q) : abs(p); }
int main() {
    int n1, d1, n2, d2;
    scanf("%d/%d %d/%d", &n1, &d1, &n2, &d2);
    if (d1 * d2 == 0) { printf("undefined fraction\n"); return 0; }
    int x = g(n1, d1), y = g(n2, d2);
    n1 /= x; d1 /= x; n2 /= y; d2 /= y;
    printf("A = %d/%d, B = %d/%d\n", n1, d1, n2, d2);
    printf("A %c B\n", n1 * d2 > n2 * d1 ? '>' : n1 * d2 < n2 * d1 ? '<' : '=');
    return 0;
}
