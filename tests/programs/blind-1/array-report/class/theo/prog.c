#include <stdio.h>
void print_array(int a[], int n) {
    printf("[ ");
    for (int i = 0; i < n; i++) printf("%d ", a[i]);
    printf("]\n");
}
void report(int a[], int n) {
    if (n == 0) { printf("Nothing in the array\n"); return; }
    int min = a[0], max = a[0], sum = a[0], flag = 1;
    for (int i = 1; i < n; i++) {
        if (a[i] <= a[i-1]) flag = 0;
        if (a[i] < min) min = a[i];
        if (a[i] > max) max = a[i];
        sum += a[i];
    }
    printf("Minimum %d\nMaximum %d\nSum %d\n", min, max, sum);
    if (flag) printf("Values are in order\n"); else printf("Values are out of order\n");
}
