#include <stdio.h>
struct sale { char name[40]; int qty; double price; } s[100];
int main(int argc, char *argv[]) {
    int n = 0, b = 0, u = 0; double t = 0;
    FILE *f = fopen(argv[1], "r");
    if (!f) { puts("Cannot open the file."); return 0; }
    while (fscanf(f, "%s %d %lf", s[n].name, &s[n].qty, &s[n].price) == 3) n++;
    fclose(f);
    f = fopen("report.txt", "w");
    fputs("SALES REPORT\n", f);
    for (int i = 0; i < n; i++) {
        double r = s[i].qty * s[i].price;
        fprintf(f, "%s: $%.2f\n", s[i].name, r);
        t += r; u += s[i].qty;
        if (r > s[b].qty * s[b].price) b = i;
    }
    if (n) { fprintf(f, "Units sold: %d\nTotal revenue: $%.2f\nBest item: %s\n", u, t, s[b].name);
        fputs(t < 200 ? "Target not met.\n" : "Target met.\n", f);
    } else fputs("No sales.\n", f);
    fclose(f);
    printf("Read %d records.\n", n);
}
