#include <stdio.h>
void print_array(int a[], int n) {
    for (int i = 0; i < n; i++) printf("%d ", a[i]);
    puts("");
}
void report(int a[], int n) {
    if (!n) { puts("Array is empty"); return; }
    int x = a[0], y = a[0], s = 0, up = 1;
    for (int i = 0; i < n; i++) { s += a[i]; if (a[i] < x) x = a[i]; if (a[i] > y) y = a[i]; }
    for (int i = 0; i+1 < n; i++) if (a[i] > a[i+1]) up = 0;
    printf("Highest: %d\nLowest: %d\nTotal: %d\nSorted: %s\n", x, y, s, up ? "yes" : "no");
}
