#include <stdio.h>
#include <string.h>
int main(int argc, char **argv) {
    FILE *f = fopen(argv[1], "r"), *g;
    char item[40], win[40] = ""; int qty, u = 0, c = 0; float pr, sum = 0, m = 0;
    if (f == NULL) { printf("Error: %s not found\n", argv[1]); return 0; }
    g = fopen("report.txt", "w");
    fprintf(g, "Item            Revenue\n-----------------------\n");
    while (fscanf(f, "%s %d %f", item, &qty, &pr) == 3) {
        fprintf(g, "%-12s %10.2f\n", item, qty*pr);
        c++; u += qty; sum += qty*pr;
        if (qty*pr > m) { m = qty*pr; strcpy(win, item); }
    }
    if (c) fprintf(g, "-----------------------\nUnits        %10d\nTotal        %10.2f\nTop product  %10s\nTarget met?  %10s\n", u, sum, win, sum >= 200 ? "yes" : "no");
    else fprintf(g, "(nothing was sold)\n");
    fclose(f); fclose(g);
    printf("%d records processed, see report.txt\n", c);
}
