#include <stdio.h>
int main(int argc, char *argv[]) {
    char n[40][16]; double t[40], r, R = 0, T = 0; int c = 0, i1 = 0, i2 = 0;
    FILE *f = fopen(argv[1], "r");
    if (!f) { puts("Could not open the log file."); return 0; }
    while (c < 40 && fscanf(f, "%15s %lf %lf", n[c], &t[c], &r) == 3) { R += r; T += t[c++]; }
    if (!c) { puts("No readings."); return 0; }
    for (int i = 1; i < c; i++) { if (t[i] > t[i1]) i1 = i; if (t[i] < t[i2]) i2 = i; }
    FILE *o = fopen("report.txt", "w");
    fprintf(o, "Weather report\nDays: %d\nColdest: %.1f C on %s\nWarmest: %.1f C on %s\n", c, t[i1], n[i1], t[i2], n[i2]);
    fprintf(o, "Average: %.1f C\nTotal rain: %.1f mm\n", T / c, R);
    fputs(t[i2] < 0 ? "Frost was recorded.\n" : "No frost was recorded.\n", o);
    fclose(o);
    puts("Wrote report.txt");
    return 0;
}
