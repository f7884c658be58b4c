#include <stdio.h>
#include <string.h>
int main(int argc, char *argv[]) {
    FILE *in = argc > 1 ? fopen(argv[1], "r") : NULL;
    if (!in) { printf("Cannot open the log file.\n"); return 0; }
    char day[16], hd[16] = "", ld[16] = "";
    double t, r, hi = 0, lo = 0, sum = 0, rain = 0;
    int n = 0;
    while (fscanf(in, "%15s %lf %lf", day, &t, &r) == 3) {
        if (n == 0 || t > hi) { hi = t; strcpy(hd, day); }
        if (n == 0 || t < lo) { lo = t; strcpy(ld, day); }
        sum += t; rain += r; n++;
    }
    fclose(in);
    if (n == 0) { printf("No readings found.\n"); return 0; }
    FILE *out = fopen("report.txt", "w");
    fprintf(out, "Weather report\nDays: %d\nHighest: %.1f C on %s\nLowest: %.1f C on %s\n", n, hi, hd, lo, ld);
    fprintf(out, "Average: %.1f C\nTotal rain: %.1f mm\n", sum / n, rain);
    fprintf(out, lo < 0 ? "Frost was recorded.\n" : "No frost was recorded.\n");
    fclose(out);
    printf("Report written to report.txt\n");
    return 0;
}
