#include <stdio.h>
int main() {
    char names[50][32]; int marks[50], n, t = 0, p = 0; double sum = 0;
    scanf("%d", &n);
    if (n == 0) { printf("The class is empty.\n"); return 0; }
    for (int i = 0; i < n; i++) scanf("%31s %d", names[i], &marks[i]);
    for (int i = 0; i < n; i++) {
        if (marks[i] >= 50) { printf("%s scored %d and passed\n", names[i], marks[i]); p++; }
        else printf("%s scored %d and failed\n", names[i], marks[i]);
        if (marks[i] > marks[t]) t = i;
        sum += marks[i];
    }
    printf("The class average is %.1f\n", sum / n);
    printf("The best student is %s with %d marks\n", names[t], marks[t]);
    printf("%d out of %d students passed\n", p, n);
    return 0;
}
