#include <stdio.h>
void print_range(int a[], int n) {
    if (n == 0) { printf("The array is empty\n"); return; }
    int lo = a[0], hi = a[0];
    for (int i = 0; i < n; i++) { if (lo > a[i]) lo = a[i]; if (hi < a[i]) hi = a[i]; }
    printf("Minimum = %d\nMaximum = %d\nRange = %d\n", lo, hi, hi - lo);
}
void print_count_between(int a[], int n, int lo, int hi) {
    int c = 0;
    for (int i = 0; i < n; i++) if (!(a[i] < lo || a[i] > hi)) c++;
    printf("Values between %d and %d = %d\n", lo, hi, c);
}
void print_all_within(int a[], int n, int lo, int hi) {
    int out = 0;
    for (int i = 0; i < n; i++) if (a[i] < lo || a[i] > hi) out = 1;
    if (out) printf("None of the values are in range.\n");
    else printf("All of the values are in range.\n");
}
