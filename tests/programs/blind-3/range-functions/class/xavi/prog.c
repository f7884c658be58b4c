#include <stdio.h>
void print_range(int a[], int n) {
    if (n == 0) { printf("Nothing to show, the array is empty.\n"); return; }
    int p = a[0], q = a[0];
    for (int i = 1; i < n; i++) { if (a[i] < p) p = a[i]; if (a[i] > q) q = a[i]; }
    printf("Smallest: %d\nBiggest: %d\nRange: %d\n", p, q, q - p);
}
void print_count_between(int a[], int n, int lo, int hi) {
    int c = 0;
    for (int i = 0; i < n; i++) if (a[i] > lo && a[i] < hi) c++;
    printf("Checked %d values against %d and %d, found %d in between\n", n, lo, hi, c);
}
void print_all_within(int a[], int n, int lo, int hi) {
    int f = 0;
    for (int i = 0; i < n; i++) if (a[i] < lo || a[i] > hi) f++;
    if (f == 0) printf("All values are in range.\n"); else printf("Not all values are in range.\n");
}
