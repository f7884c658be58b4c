#include <stdio.h>
void print_array(int a[], int n) {
    putchar('[');
    for (int k = 0; k < n; k++) { if (k > 0) printf(", "); printf("%d", a[k]); }
    puts("]");
}
void report(int a[], int n) {
    int small, big, total = 0, k;
    if (n < 1) { puts("Empty array"); return; }
    small = big = a[0];
    for (k = 0; k < n; k++) { total += a[k]; if (a[k] > big) big = a[k]; if (a[k] < small) small = a[k]; }
    printf("Min: %d\n", small); printf("Max: %d\n", big); printf("Sum: %d\n", total);
    for (k = 1; k < n && a[k-1] <= a[k]; k++) {}
    if (k == n) puts("Sorted: yes"); else puts("Sorted: no");
}
