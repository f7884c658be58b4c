#include <stdio.h>
typedef struct { char d[12]; double t; } Rec;
int main(int argc, char *argv[]) {
    Rec now, h = {"", -273}, l = {"", 273};
    double p, rain = 0, sum = 0; int n = 0; char line[80];
    FILE *log = fopen(argv[1], "r");
    if (!log) { printf("cant open the log file\n"); return 0; }
    while (fgets(line, 80, log)) {
        if (sscanf(line, "%11s %lf %lf", now.d, &now.t, &p) != 3) continue;
        if (now.t > h.t) h = now;
        if (now.t < l.t) l = now;
        n++; rain += p; sum += now.t;
    }
    if (!n) { printf("no readings in the file\n"); return 0; }
    FILE *rep = fopen("report.txt", "w");
    fprintf(rep, "wether report for %s\n\nnumber of days = %d\n", argv[1], n);
    fprintf(rep, "heighest temperture = %.1f C on %s\nlowest temperture = %.1f C on %s\n", h.t, h.d, l.t, l.d);
    fprintf(rep, "avarage temperture = %.1f C\ntotal rain = %.1f mm\n", sum / n, rain);
    fprintf(rep, "frost was %srecorded\n", l.t < 0 ? "" : "not ");
    fclose(rep);
    printf("report writen to report.txt\n");
    return 0;
}
