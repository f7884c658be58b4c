#include <stdio.h>
#include <string.h>
int main(int argc, char *argv[]) {
    char name[40], pick[40] = ""; int q, units = 0, c = 0; double p, tot = 0, mx = 0;
    FILE *src = fopen(argv[1], "r");
    if (!src) { puts("Cannot open the file."); return 0; }
    FILE *dst = fopen("report.txt", "w");
    fprintf(dst, "SALES SUMMARY\n");
    while (fscanf(src, "%s %d %lf", name, &q, &p) == 3) {
        c++; units += q; tot += p*q;
        if (p*q > mx) { mx = p*q; strcpy(pick, name); }
        fprintf(dst, "%s: $%.2f\n", name, p*q);
    }
    if (c == 0) fprintf(dst, "No sales.\n");
    else fprintf(dst, "Units sold: %d\nAverage revenue: $%.2f\nWorst item: %s\nTarget %s.\n", units, tot, pick, tot >= 200 ? "met" : "not met");
    fclose(src); fclose(dst);
    printf("Read %d records.\n", c);
}
