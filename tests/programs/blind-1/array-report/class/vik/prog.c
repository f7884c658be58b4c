#include <stdio.h>
#include <stdlib.h>
void print_array(int a[], int n) {
    printf("[");
    for (int i = 0; i < n; i++) printf("%d%s", a[i], i == n-1 ? "" : ", ");
    printf("]\n");
}
void report(int a[], int n) {
    if (n == 0) { printf("empty array\n"); return; }
    int mi = a[0], ma = a[0], su = 0, so = 1;
    for (int i = 0; i < n; i++) {
        su += a[i];
        if (a[i] < mi) mi = a[i];
        if (a[i] > ma) ma = a[i];
        if (i > 0 && a[i-1] > a[i]) so = 0;
    }
    printf("min - %d\nmax - %d\nsum - %d\nsorted - %s\n", mi, ma, abs(su), so ? "yes" : "no");
}
