#include <stdio.h>
int main() {
    int d[2], m[2], y[2], n[2], wrong = 0;
    for (int i = 0; i < 2; i++) {
        printf("Enter date #%d: ", i + 1);
        scanf("%d %d %d", &d[i], &m[i], &y[i]);
        if (d[i] < 1 || d[i] > 31 || m[i] < 1 || m[i] > 12) wrong = 1;
        n[i] = y[i] * 372 + m[i] * 31 + d[i];
    }
    if (wrong) printf("Sorry, one of those dates is invalid.\n");
    else if (n[0] == n[1]) printf("Result: same date\n");
    else printf("Earlier date: %s\n", n[0] < n[1] ? "FIRST" : "SECOND");
    return 0;
}
