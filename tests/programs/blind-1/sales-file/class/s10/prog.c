#include <stdio.h>
#include <string.h>
int main(int argc, char *argv[]) {
    char line[100], prod[40], star[40] = ""; int amount, sold = 0, rows = 0; double each, income = 0, high = 0;
    FILE *data = fopen(argv[1], "r"), *rep;
    puts("Sales program by Priya");
    if (!data) { puts("FAILED TO OPEN INPUT"); return 0; }
    rep = fopen("report.txt", "w");
    while (fgets(line, 100, data)) {
        if (sscanf(line, "%s %d %lf", prod, &amount, &each) != 3) continue;
        fprintf(rep, "%s | %.2f\n", prod, amount*each);
        rows++; sold += amount; income += amount*each;
        if (amount*each > high) { high = amount*each; strcpy(star, prod); }
    }
    if (rows < 1) fprintf(rep, "NO DATA\n");
    else fprintf(rep, "QUANTITY | %d\nINCOME | %.2f\nTOP EARNER | %s (%.2f)\n%s THE $200 TARGET\n", sold, income, star, high, income >= 200 ? "ABOVE" : "BELOW");
    fclose(data); fclose(rep);
    printf("Report saved (%d entries)\n", rows);
}
