#include <stdio.h>
int main(void) {
    char who[20][32]; int pts[20], size, lead = 0, through = 0, all = 0;
    scanf("%d", &size);
    printf("Class report\n");
    if (size == 0) { printf("No students.\n"); return 0; }
    for (int j = 0; j < size; j++) {
        scanf("%31s %d", who[j], &pts[j]);
        printf("%s | %d | %s\n", who[j], pts[j], pts[j] >= 50 ? "PASS" : "FAIL");
        all += pts[j];
        if (pts[j] >= 50) through++;
        if (pts[j] > pts[lead]) lead = j;
    }
    double avg = all / size;
    printf("Average of %d marks: %.1f\nBest: %s (%d)\nPassed: %d\n", size, avg, who[lead], pts[lead], through);
    return 0;
}
