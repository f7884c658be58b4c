#include <stdio.h>
int main() {
    float t[100], s = 0; int i, n, up = 0;
    for (n = 0; scanf("%f", t + n) == 1; n++) s += t[n];
    if (!n) puts("empty list");
    else {
        for (i = 0; i < n; i++) if (s / n < t[i]) up++;
        printf("n=%d, avg=%.2f, above=%d\n", n, s / n, up);
    }
}
