#include <stdio.h>
#include <string.h>
int main(int argc, char *argv[]) {
    char nm[40], bn[40] = ""; int k, all = 0, lines = 0; double cost, rev = 0, br = 0;
    FILE *fp = fopen(argv[1], "r");
    if (!fp) { printf("Sorry, I couldn't read %s.\n", argv[1]); return 0; }
    FILE *rp = fopen("report.txt", "w");
    fprintf(rp, "Report for %s\n\n", argv[1]);
    while (fscanf(fp, "%s %d %lf", nm, &k, &cost) == 3) {
        double r = k * cost;
        fprintf(rp, "%s: %d x $%.2f = $%.2f\n", nm, k, cost, r);
        all += k; rev += r; lines++;
        if (r > br) { br = r; strcpy(bn, nm); }
    }
    if (lines == 0) fprintf(rp, "There were no sales.\n");
    else {
        fprintf(rp, "\nWe sold %d units for a total of $%.2f.\nThe best item was %s.\n", all, rev, bn);
        fprintf(rp, rev >= 200 ? "We reached the target!\n" : "We missed the target.\n");
    }
    fclose(fp); fclose(rp);
    printf("I read %d lines from %s.\n", lines, argv[1]);
}
