#include <stdio.h>
void print_range(int a[], int n) {
    if (n == 0) { printf("Array has nothing in it\n"); return; }
    int min = a[0], max = a[0];
    printf("Array:");
    for (int i = 0; i < n; i++) { printf(" %d", a[i]); if (a[i] < min) min = a[i]; if (a[i] > max) max = a[i]; }
    printf("\nMinimum value: %d\nMaximum value: %d\nRange: %d - %d = %d\n", min, max, max, min, max - min);
}
void print_count_between(int a[], int n, int lo, int hi) {
    int c = 0;
    for (int i = 0; i < n; i++) if (a[i] >= lo && a[i] <= hi) c++;
    printf("%d of the %d values are between %d and %d\n", c, n, lo, hi);
}
void print_all_within(int a[], int n, int lo, int hi) {
    int c = 0;
    for (int i = 0; i < n; i++) if (a[i] >= lo && a[i] <= hi) c++;
    printf("%s values are in the range %d to %d\n", c == n ? "All" : "Not all", lo, hi);
}
