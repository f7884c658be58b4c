#include <stdio.h>
void print_array(int a[], int n) {
    printf("Elements:");
    for (int i = 0; i < n; i++) printf(" %d", a[i]);
    printf("\n");
}
void report(int a[], int n) {
    if (n == 0) { printf("Empty array\n"); return; }
    int min = a[0], max = a[0], sum = 0, sorted = 1;
    for (int i = 0; i < n; i++) {
        if (a[i] > max) max = a[i];
        if (a[i] < min) min = a[i];
        sum += a[i];
        if (i < n-1 && a[i] > a[i+1]) sorted = 0;
    }
    printf("Min: %d\nMax: %d\nAverage: %d\nSorted: %s\n", min, max, sum, sorted ? "yes" : "no");
}
