#include <stdio.h>
#include <string.h>
int main(int argc, char *argv[]) {
    FILE *f1 = fopen(argv[1], "r");
    if (!f1) { printf("Unable to open %s\n", argv[1]); return 0; }
    FILE *f2 = fopen("report.txt", "w");
    char it[40], b[40] = ""; int q, n = 0; double p, t = 0, h = 0;
    fprintf(f2, "My sales report\n");
    while (fscanf(f1, "%s %d %lf", it, &q, &p) == 3) {
        fprintf(f2, "%s sold %d and earned $%.2f\n", it, q, q*p);
        n++; t += q*p;
        if (q*p > h) { h = q*p; strcpy(b, it); }
    }
    if (n) fprintf(f2, "Total revenue is $%.2f\nBest item is %s\nThe target was %s\n", t, b, t >= 200 ? "met" : "not met");
    else fprintf(f2, "No sales\n");
    fclose(f1); fclose(f2);
    printf("Read %d records\n", n);
}
