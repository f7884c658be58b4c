#include <stdio.h>
void print_range(int a[], int n) {
    if (n == 0) { printf("Array is empty.\n"); return; }
    int m = a[0], M = a[0];
    for (int i = 1; i < n; i++) if (a[i] < m) m = a[i]; else if (a[i] > M) M = a[i];
    printf("Min %d, Max %d, Range %d\n", m, M, m - M);
}
void print_count_between(int a[], int n, int lo, int hi) {
    int t = 0;
    for (int i = 0; i < n; i++) if (a[i] >= lo) if (a[i] <= hi) t++;
    printf("Between %d and %d: %d\n", lo, hi, t);
}
void print_all_within(int a[], int n, int lo, int hi) {
    for (int i = 0; i < n; i++) if (a[i] > hi || a[i] < lo) { puts("Not all in range"); return; }
    puts("All in range");
}
