#include <stdio.h>
struct r { char day[16]; double c, mm; };
int main(int argc, char *argv[]) {
    struct r v[40]; int n = 0, hi = 0, lo = 0; double s = 0, w = 0;
    FILE *f = fopen(argv[1], "r");
    if (!f) { printf("Cannot open the log file!\n"); return 0; }
    while (n < 40 && fscanf(f, "%15s %lf %lf", v[n].day, &v[n].c, &v[n].mm) == 3) n++;
    if (n == 0) { printf("No readings found!\n"); return 0; }
    for (int i = 0; i < n; i++) { s += v[i].c; w += v[i].mm; if (v[i].c > v[hi].c) hi = i; if (v[i].c < v[lo].c) lo = i; }
    if (s < 0) s = -s;
    f = fopen("report.txt", "w");
    fprintf(f, "Weather report for %d days\nHighest was %.1f C on %s\nLowest was %.1f C on %s\n", n, v[hi].c, v[hi].day, v[lo].c, v[lo].day);
    fprintf(f, "Average was %.1f C\nTotal rain was %.1f mm\n%s\n", s / n, w, v[lo].c < 0 ? "Frost was recorded." : "No frost was recorded.");
    fclose(f);
    printf("Report written to report.txt\n");
    return 0;
}
