#include <stdio.h>
int main() {
    char a[30][32]; int b[30], n, w = 0, c = 0, sum = 0;
    scanf("%d", &n);
    if (n == 0) { printf("No students.\n"); return 0; }
    for (int i = 0; i < n; i++) {
        scanf("%31s %d", a[i], b + i);
        sum += b[i];
        if (b[i] > b[w]) w = i;
        if (b[i] >= 50) c++;
        printf("%s: %d %s\n", a[i], b[i], b[i] >= 50 ? "PASSED" : "FAILED");
    }
    printf("DEBUG sum=%d n=%d\n", sum, n);
    printf("Average: %.1f\nTop Student: %s (%d)\nPassed: %d\n", sum / (n * 1.0), a[w], b[w], c);
    return 0;
}
