#include <stdio.h>
void print_range(int a[], int n) {
    if (n <= 0) { printf("Empty array\n"); return; }
    int x = a[0], y = a[0];
    for (int i = 1; i < n; i++) { if (a[i] < x) x = a[i]; if (a[i] > y) y = a[i]; }
    printf("Highest: %d\nLowest: %d\nRange: %d\n", x, y, y - x);
}
void print_count_between(int a[], int n, int lo, int hi) {
    int k = 0;
    for (int i = 0; i < n; i++) k += a[i] >= lo && a[i] <= hi;
    printf("Numbers between %d and %d: %d\n", lo, hi, k);
}
void print_all_within(int a[], int n, int lo, int hi) {
    int i = 0;
    while (i < n && a[i] >= lo && a[i] <= hi) i++;
    puts(i == n ? "All numbers are in range" : "Not all numbers are in range");
}
