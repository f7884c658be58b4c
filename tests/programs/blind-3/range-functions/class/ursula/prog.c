#include <stdio.h>
void print_range(int x[], int len) {
    if (len > 0) {
        int s = 0, b = 0;
        for (int i = 0; i < len; i++) { if (x[i] < x[s]) s = i; if (x[i] > x[b]) b = i; }
        printf("Min: %d\n", x[s]); printf("Max: %d\n", x[b]); printf("Range: %d\n", x[b] - x[s]);
    } else puts("The array is empty.");
}
void print_count_between(int x[], int len, int a, int b) {
    int c = len;
    for (int i = 0; i < len; i++) if (x[i] < a || x[i] > b) c--;
    printf("Values between %d and %d: %d\n", a, b, c);
}
void print_all_within(int x[], int len, int a, int b) {
    int good = 1;
    for (int i = 0; i < len; i++) good = good && x[i] >= a && x[i] <= b;
    puts(good ? "All values are in range." : "Not all values are in range.");
}
