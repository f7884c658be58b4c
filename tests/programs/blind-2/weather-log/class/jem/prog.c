#include <stdio.h>
#include <string.h>
int main(int argc, char *argv[]) {
    FILE *a = fopen(argv[1], "r");
    char w[16], w1[16] = "", w2[16] = "";
    double x, y, high = -100, low = 100, tx = 0, ty = 0; int k = 0, frost = 0;
    printf("Weather Log Analyser\n");
    if (!a) { printf("Unable to open that file.\n"); return 0; }
    while (fscanf(a, "%15s %lf %lf", w, &x, &y) == 3) {
        k++; tx += x; ty += y;
        if (x < 0) frost = 1;
        if (x > high) { high = x; strcpy(w1, w); }
        if (x < low) { low = x; strcpy(w2, w); }
    }
    if (k == 0) { printf("Nothing to report, the log has no readings.\n"); return 0; }
    FILE *b = fopen("report.txt", "w");
    fprintf(b, "*** Summary (%d days) ***\nTotal rain: %.1f mm\nMean temperature: %.1f C\n", k, ty, tx / k);
    fprintf(b, "High: %.1f C, %s\nLow: %.1f C, %s\n", high, w1, low, w2);
    fputs(frost ? "It dropped below freezing.\n" : "It never dropped below freezing.\n", b);
    fclose(b);
    printf("Your report is in report.txt\n");
    return 0;
}
