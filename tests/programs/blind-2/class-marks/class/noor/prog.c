#include <stdio.h>
#include <string.h>
const char *result(int m) { return m >= 50 ? "pass" : "fail"; }
int main() {
    int n, m, top = -1, fails = 0; double s = 0; char cur[32], tn[32] = "";
    scanf("%d", &n);
    if (n < 1) { printf("Nothing to report, 0 students.\n"); return 0; }
    for (int i = 0; i < n; i++) {
        scanf("%31s %d", cur, &m);
        printf("Name: %s, Mark: %d, Result: %s\n", cur, m, result(m));
        s += m;
        if (m < 50) fails++;
        if (m > top) { top = m; strcpy(tn, cur); }
    }
    printf("\nSummary\nAverage mark: %.1f\nTop mark: %d by %s\nPassed: %d student(s)\n", s / n, top, tn, n - fails);
    return 0;
}
