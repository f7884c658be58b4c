#include <stdio.h>
#include <string.h>
int main(int argc, char *argv[]) {
    FILE *in = fopen(argv[1], "r"), *out;
    char w[40], best[40] = ""; int q, most = 0, u = 0, n = 0; float p, t = 0;
    if (in == NULL) { puts("File error."); return 0; }
    out = fopen("report.txt", "w");
    fprintf(out, "** SALES **\n");
    for (; fscanf(in, "%s %d %f", w, &q, &p) == 3; n++) {
        fprintf(out, "%s (%d at %.2f): $%.2f\n", w, q, p, q*p);
        u += q; t += q*p;
        if (q > most) { most = q; strcpy(best, w); }
    }
    if (n > 0) fprintf(out, "Units: %d\nRevenue: $%.2f\nBest item: %s\nTarget %s\n", u, t, best, t >= 200 ? "met" : "not met");
    else fprintf(out, "No sales.\n");
    fclose(in); fclose(out);
    printf("Records: %d\n", n);
}
