#include <stdio.h>
#include <string.h>
int main(void) {
    int n, mark, sum = 0, best = -1, passed = 0;
    char name[32], top[32] = "";
    scanf("%d", &n);
    if (n <= 0) { printf("No students.\n"); return 0; }
    for (int i = 0; i < n; i++) {
        scanf("%31s %d", name, &mark);
        printf("%s: %d %s\n", name, mark, mark >= 50 ? "PASS" : "FAIL");
        sum += mark;
        if (mark >= 50) passed++;
        if (mark > best) { best = mark; strcpy(top, name); }
    }
    printf("Average: %.1f\n", (double)sum / n);
    printf("Top student: %s (%d)\n", top, best);
    printf("Passed: %d\n", passed);
    return 0;
}
