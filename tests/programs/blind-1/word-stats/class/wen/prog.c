#include <stdio.h>
#include <string.h>
int main(void) {
    char buf[100], best[100] = "";
    int count = 0, sum = 0, max = 0;
    while (scanf("%99s", buf) == 1) {
        int len = strlen(buf);
        if (len > max) { max = len; strcpy(best, buf); }
        sum += len; count++;
    }
    printf("===== Word Statistics =====\n");
    if (count == 0) printf("Nothing to count!\n");
    else {
        printf("%-16s| %s\n", "Longest", best);
        printf("%-16s| %d\n", "Total letters", sum);
        printf("%-16s| %d\n", "Total words", count);
        printf("%-16s| %.2f\n", "Mean length", (double)sum/count);
    }
    printf("===========================\n");
    return 0;
}
