#include <stdio.h>
#include <string.h>
int main() {
    char w[100], top[100] = "";
    int n = 0, len = 0;
    double avg;
    while (scanf("%99s", w) == 1) {
        n++; len += strlen(w);
        if (strlen(w) > strlen(top)) strcpy(top, w);
    }
    if (n == 0) { printf("There were no words.\n"); return 0; }
    avg = len / n;
    printf("%d words\n%d letters\nlongest is %s\naverage is %d/%d = %.2f\n", n, len, top, len, n, avg);
    return 0;
}
