#include <stdio.h>
#include <string.h>
int main(int argc, char *argv[]) {
    FILE *a = fopen(argv[1], "r");
    if (!a) { puts("Could not open file"); return 0; }
    FILE *b = fopen("report.txt", "w");
    char s[40], best[40] = ""; int q, u = 0, n = 0; double p, t = 0, hi = 0;
    fputs("Sales Report\n", b);
    while (fscanf(a, "%s%d%lf", s, &q, &p) == 3) {
        fprintf(b, "%s = $%.2f\n", s, p*q); n++; u += q; t += p*q;
        if (p*q > hi) { hi = p*q; strcpy(best, s); }
    }
    if (!n) fputs("No sales\n", b);
    else fprintf(b, "Units sold = %d\nTotal revenue = $%.2f\nBest item = %s\nTarget %s\n", u, t, best, t < 200 ? "reached" : "missed");
    fclose(a); fclose(b);
    printf("Read %d records\n", n);
}
