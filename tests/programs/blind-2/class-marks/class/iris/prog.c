#include <stdio.h>
char name[100][32];
int mark[100];
int main() {
    int n, i, top = 0, pass = 0; double avg = 0;
    scanf("%d", &n);
    if (n == 0) { printf("No students.\n"); return 0; }
    for (i = 0; i < n; i++) {
        scanf("%31s %d", name[i], &mark[i]);
        printf("%s: %d ", name[i], mark[i]);
        if (mark[i] < 50) printf("FAIL\n"); else { printf("PASS\n"); pass++; }
        avg += mark[i];
        if (mark[top] < mark[i]) top = i;
    }
    printf("Average: %.1f\nTop student: %s (%d)\nPassed: %d\n", avg / n, name[top], mark[top], pass);
    return 0;
}
