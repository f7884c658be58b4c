#include <stdio.h>
void print_range(int a[], int n) {
    if (n == 0) { printf("The array is empty.\n"); return; }
    int min = a[0], max = a[0];
    for (int i = 1; i < n; i++) {
        if (a[i] < min) min = a[i];
        if (a[i] > max) max = a[i];
    }
    printf("Min: %d\nMax: %d\nRange: %d\n", min, max, max - min);
}
void print_count_between(int a[], int n, int lo, int hi) {
    int count = 0;
    for (int i = 0; i < n; i++) if (a[i] >= lo && a[i] <= hi) count++;
    printf("Values between %d and %d: %d\n", lo, hi, count);
}
void print_all_within(int a[], int n, int lo, int hi) {
    for (int i = 0; i < n; i++)
        if (a[i] < lo || a[i] > hi) { printf("Not all values are in range.\n"); return; }
    printf("All values are in range.\n");
}
