#include <stdio.h>
#include <string.h>
int main(int argc, char *argv[]) {
    char d[20], maxd[20] = "", mind[20] = "";
    double t, r, max = -1000, min = 1000, st = 0, sr = 0; int c = 0;
    FILE *in = fopen(argv[1], "r"), *o;
    if (in == NULL) { printf("File not found\n"); return 0; }
    for (; fscanf(in, "%19s %lf %lf", d, &t, &r) == 3; c++) {
        if (t < min) { min = t; strcpy(mind, d); }
        if (t > max) { max = t; strcpy(maxd, d); }
        st += t; sr += r;
    }
    if (c == 0) { printf("No data\n"); return 0; }
    o = fopen("report.txt", "w");
    fprintf(o, "WEATHER REPORT\n--------------\nDays     | %d\n", c);
    fprintf(o, "Min temp | %.1f (%s)\nMax temp | %.1f (%s)\n", min, mind, max, maxd);
    fprintf(o, "Avg temp | %.1f\nRainfall | %.1f\nFrost    | %s\n", st / c, sr, min < 0 ? "yes" : "no");
    fclose(o); fclose(in);
    printf("Saved report.txt\n");
    return 0;
}
