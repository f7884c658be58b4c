#include <stdio.h>
void print_range(int a[], int n) {
    if (n == 0) { printf("Can't find the range of an empty array.\n"); return; }
    int low = a[0], high = a[0];
    for (int i = 1; i < n; i++) { if (a[i] < low) low = a[i]; if (a[i] > high) high = a[i]; }
    printf("Lowest -> %d\nHighest -> %d\nDifference -> %d\n", low, high, high - low);
}
void print_count_between(int a[], int n, int lo, int hi) {
    int c = 0;
    for (int i = 0; i < n; i++) if (a[i] >= lo && a[i] <= hi) c = c + 1;
    printf("Values between %d-%d -> %d\n", lo, hi, c);
}
void print_all_within(int a[], int n, int lo, int hi) {
    for (int i = 0; i < n; i++)
        if (a[i] < lo || a[i] > hi) { printf("At least one value is out of range.\n"); return; }
    printf("No values are out of range.\n");
}
