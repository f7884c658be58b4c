#include <stdio.h>
#include <string.h>
int main(int argc, char *argv[]) {
    FILE *in = argc > 1 ? fopen(argv[1], "r") : NULL;
    if (!in) { printf("Cannot open the file.\n"); return 0; }
    FILE *out = fopen("report.txt", "w");
    char name[40], best[40] = "";
    int q, units = 0, n = 0;
    double p, total = 0, top = -1;
    fprintf(out, "SALES REPORT\n");
    while (fscanf(in, "%39s %d %lf", name, &q, &p) == 3) {
        fprintf(out, "%s: $%.2f\n", name, q * p);
        units += q; total += q * p; n++;
        if (q * p > top) { top = q * p; strcpy(best, name); }
    }
    if (n == 0) fprintf(out, "No sales.\n");
    else fprintf(out, "Units sold: %d\nTotal revenue: $%.2f\nBest item: %s\nTarget %s.\n", units, total, best, total >= 200 ? "met" : "not met");
    fclose(in); fclose(out);
    printf("Read %d records.\n", n);
    return 0;
}
