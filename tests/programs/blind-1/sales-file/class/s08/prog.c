#include <stdio.h>
int main(int argc, char *argv[]) {
    char names[50][40]; double rev[50], price, sum = 0; int q, n = 0, pcs = 0, top = 0;
    FILE *f = fopen(argv[1], "r");
    if (f == NULL) { printf("No such file!\n"); return 0; }
    while (fscanf(f, "%s %d %lf", names[n], &q, &price) == 3) {
        rev[n] = q * price; sum += rev[n]; pcs += q;
        if (rev[n] > rev[top]) top = n;
        n++;
    }
    fclose(f);
    f = fopen("report.txt", "w");
    fprintf(f, "=== Sales Report ===\n");
    if (n == 0) fprintf(f, "The file is empty.\n");
    else {
        fprintf(f, "Total revenue: $%.2f\nUnits sold: %d\nTarget: %s\nBest item: %s\n\nDetails\n", sum, pcs, sum >= 200 ? "achieved" : "not achieved", names[top]);
        for (int i = 0; i < n; i++) fprintf(f, "%d. %s $%.2f\n", i+1, names[i], rev[i]);
    }
    fclose(f);
    printf("Done. Records read: %d\n", n);
}
