#include <stdio.h>
typedef struct { char who[32]; int score; } Student;
int main(void) {
    Student s, best = {"", -1};
    int n, ok = 0; float total = 0;
    scanf("%d", &n);
    if (n < 1) { printf("There are no students\n"); return 0; }
    printf("Name       Mark  Result\n-----------------------\n");
    for (int k = 0; k < n; k++) {
        scanf("%31s %d", s.who, &s.score);
        printf("%-10s %4d  %s\n", s.who, s.score, s.score > 49 ? "Pass" : "Fail");
        if (s.score > 49) ok++;
        if (s.score > best.score) best = s;
        total += s.score;
    }
    printf("-----------------------\nMean mark: %.1f\nHighest: %s, %d\nPasses: %d\n", total / n, best.who, best.score, ok);
    return 0;
}
