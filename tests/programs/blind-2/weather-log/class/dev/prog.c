#include <stdio.h>
int main(int argc, char *argv[]) {
    char day[31][10]; float temp[31], mm[31], a = 0, b = 0;
    int n = 0, top = 0, bot = 0;
    FILE *f = fopen(argv[1], "r");
    if (!f) { printf("Cannot open the log file.\n"); return 0; }
    while (n < 31 && fscanf(f, "%9s %f %f", day[n], temp + n, mm + n) == 3) {
        printf("read: %s %.1f %.1f\n", day[n], temp[n], mm[n]);
        a += temp[n]; b += mm[n];
        if (temp[n] > temp[top]) top = n;
        if (temp[n] < temp[bot]) bot = n;
        n++;
    }
    if (n < 1) { printf("No readings found.\n"); return 0; }
    FILE *g = fopen("report.txt", "w");
    fprintf(g, "Weather Report\nDays: %d\nHighest: %.1fC on %s\nLowest: %.1fC on %s\nAverage: %.1fC\nTotal Rain: %.1fmm\n", n, temp[top], day[top], temp[bot], day[bot], a / n, b);
    if (temp[bot] < 0) fputs("Frost was recorded\n", g); else fputs("No frost was recorded\n", g);
    fclose(g);
    printf("Report written to report.txt\n");
    return 0;
}
