#include <stdio.h>
#include <string.h>
int main(int argc, char *argv[]) {
    char d[16], a[16] = "", b[16] = ""; float t, r, mx = -99, mn = 99, avg = 0, rain = 0; int n = 0;
    FILE *in = fopen(argv[1], "r");
    if (!in) { printf("Cannot open %s\n", argv[1]); return 0; }
    while (fscanf(in, "%15s %f %f", d, &t, &r) == 3) {
        if (mx < t) { mx = t; strcpy(a, d); }
        if (mn > t) { mn = t; strcpy(b, d); }
        avg += t; rain += r; ++n;
    }
    if (n == 0) { printf("No readings found\n"); return 0; }
    avg /= n;
    FILE *out = fopen("report.txt", "w");
    fprintf(out, "Report\nDays - %d\nHighest - %.1f C on %s\nLowest - %.1f C on %s\nAverage - %.1f C\nRain - %.1f mm\n", n, mx, a, mn, b, avg, rain);
    fprintf(out, "Frost - %s\n", avg < 0 ? "yes" : "none");
    fclose(out);
    printf("Report saved to report.txt\n");
    return 0;
}
