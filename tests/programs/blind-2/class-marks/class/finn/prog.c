#include <stdio.h>
struct s { char name[32]; int m; } c[40];
int main() {
    int n, b = 0, count = 0, tot = 0;
    scanf("%d", &n);
    if (!n) { puts("No students."); return 0; }
    for (int i = 0; i < n; i++) {
        scanf("%31s%d", c[i].name, &c[i].m);
        printf("%s - %d - %s\n", c[i].name, c[i].m, c[i].m < 50 ? "Fail" : "Pass");
        count += c[i].m >= 50; tot += c[i].m;
        if (c[i].m > c[b].m) b = i;
    }
    printf("Average: %.1f\nTop student: %s (%d)\nFailed: %d\n", tot / (double)n, c[b].name, c[b].m, count);
    return 0;
}
