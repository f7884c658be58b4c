#include <stdio.h>
void print_array(int x[], int n) {
    printf("%d item(s): ", n);
    for (int j = 0; j < n; j++) printf(j ? " | %d" : "%d", x[j]);
    printf("\n");
}
void report(int x[], int n) {
    if (n == 0) { printf("Nothing to report.\n"); return; }
    int l = x[0], h = x[0], t = 0, asc = 1;
    for (int j = 0; j < n; j++) {
        if (x[j] < l) l = x[j]; else if (x[j] > h) h = x[j];
        t += x[j];
        if (j > 0 && x[j] < x[j-1]) asc = 0;
    }
    printf("Lowest:\t%d\nHighest:\t%d\nTotal:\t%d\n", l, h, t);
    printf("%s\n", asc ? "In ascending order" : "Not in ascending order");
}
