#include <stdio.h>
#include <string.h>
int main() {
    int n, m, hi = -1, np = 0, sum = 0; char nm[32], hn[32] = "";
    scanf("%d", &n);
    if (n == 0) { printf("Nobody in the class\n"); return 0; }
    for (int i = 1; i <= n; i++) {
        scanf("%31s %d", nm, &m);
        if (m > 50) printf("%s got %d and did pass\n", nm, m);
        else printf("%s got %d and did not pass\n", nm, m);
        if (m >= 50) np++;
        if (m > hi) { hi = m; strcpy(hn, nm); }
        sum += m;
    }
    printf("Average mark: %.1f\nTop student: %s (%d)\nPassed: %d\n", 1.0 * sum / n, hn, hi, np);
    return 0;
}
