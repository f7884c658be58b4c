#include <stdio.h>
void print_array(int a[], int n) {
    for (int i = 0; i < n; i++) printf("a[%d] = %d\n", i, a[i]);
}
void report(int a[], int n) {
    printf("--- Report ---\n");
    if (n == 0) { printf("The array is empty!\n"); return; }
    int min = a[0], max = a[0], sum = 0, s = 1;
    for (int i = 0; i < n; i++) if (a[i] < min) min = a[i];
    for (int i = 0; i < n; i++) if (a[i] > max) max = a[i];
    for (int i = 0; i < n; i++) sum += a[i];
    for (int i = 1; i < n; i++) if (a[i] < a[i-1]) s = 0;
    printf("Minimum = %d\nMaximum = %d\nSum = %d\nIs it sorted? %s\n", min, max, sum, s ? "Yes" : "No");
}
