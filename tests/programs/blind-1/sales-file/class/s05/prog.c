#include <stdio.h>
#include <string.h>
int main(int argc, char *argv[]) {
    FILE *i = fopen(argv[1], "r");
    if (i == NULL) { printf("cant open the file\n"); return 0; }
    FILE *o = fopen("report.txt", "w");
    char x[40], y[40] = ""; int q, u = 0, n = 0; double p, t = 0, m = 0;
    fprintf(o, "sales report\n");
    while (fscanf(i, "%s %d %lf", x, &q, &p) == 3) {
        printf("debug %s %d\n", x, q);
        fprintf(o, "%s - $%.2f\n", x, q*p);
        n++; u = u+q; t = t+q*p;
        if (m < q*p) { m = q*p; strcpy(y, x); }
    }
    if (n == 0) fprintf(o, "no sales");
    else { fprintf(o, "units sold - %d\ntotal revenu - $%.2f\nbest item - %s\n", u, t, y);
        if (t < 200) fprintf(o, "targit not met"); else fprintf(o, "targit met"); }
    fclose(i); fclose(o);
    printf("read %d recrods\n", n);
}
