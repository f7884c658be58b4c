#include <stdio.h>
int main() {
    int lim, p = 0, q = 1, k = 0, last = 0;
    printf("== Fibonacci Lab ==\nlimit: "); scanf("%d", &lim);
    if (lim < 0) { printf("ERROR: negative limit\n"); return 0; }
    for (; p <= lim; k++) { printf("%d\n", p); last = p; q = p + q; p = q - p; }
    printf("number of terms = %d\n", k);
    printf("limit is fibonacci? %s\n", last == lim ? "yes" : "no");
    return 0;
}
