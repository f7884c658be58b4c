#include <stdio.h>
int main(int argc, char **argv) {
    char d[50][16]; double t[50], r, wet = 0, s = 0;
    int n = 0, h = 0, l = 0;
    FILE *f = fopen(argv[argc - 1], "r");
    if (f == NULL) { puts("Cannot open the log file."); return 0; }
    while (n < 50 && fscanf(f, "%15s%lf%lf", d[n], &t[n], &r) == 3) { wet += r; n++; }
    fclose(f);
    if (!n) { puts("No readings found."); return 0; }
    for (int i = 0; i < n; i++) { s += t[i]; if (t[i] > t[h]) h = i; if (t[i] < t[l]) l = i; }
    f = fopen("report.txt", "w");
    fprintf(f, "Weather report\nDays: %d\n", n);
    fprintf(f, "Highest: %.1f C on %s\nLowest: %.1f C on %s\n", t[h], d[h], t[l], d[l]);
    fprintf(f, "Average: %.1f C\nTotal rain: %.1f mm\n%s was recorded.\n", s / n, wet, t[l] < 0 ? "Frost" : "No frost");
    fclose(f);
    puts("Report written to report.txt");
    return 0;
}
