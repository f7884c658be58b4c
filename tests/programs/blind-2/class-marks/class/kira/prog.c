#include <stdio.h>
int main() {
    int n, x = 0, best = 0, p = 0, t = 0; char name[32] = "";
    scanf("%d", &n);
    if (n == 0) { printf("No students!\n"); return 0; }
    for (int i = 0; i < n; i++) {
        scanf("%31s %d", name, &x);
        printf("%s has %d: %s\n", name, x, x >= 50 ? "PASS" : "FAIL");
        t += x;
        if (x >= 50) p++;
        if (x > best) best = x;
    }
    printf("Class average: %.1f\n", (double)t / n);
    printf("The top mark was %d, by %s\n", best, name);
    printf("Students passed: %d\n", p);
    return 0;
}
