#include <stdio.h>
void print_array(int a[], int n) {
    printf("[");
    for (int i = 0; i < n; i++) printf(i ? ", %d" : "%d", a[i]);
    printf("]\n");
}
void report(int a[], int n) {
    if (n == 0) { printf("Empty array\n"); return; }
    int min = a[0], max = a[0], sum = 0, sorted = 1;
    for (int i = 0; i < n; i++) {
        if (a[i] < min) min = a[i];
        if (a[i] > max) max = a[i];
        if (i > 0 && a[i] < a[i-1]) sorted = 0;
        sum += a[i];
    }
    printf("Min: %d\nMax: %d\nSum: %d\nSorted: %s\n", min, max, sum, sorted ? "yes" : "no");
}
