#include <stdio.h>
void print_range(int nums[], int n) {
    if (n == 0) { printf("THE ARRAY IS EMTPY\n"); return; }
    int min = nums[0], max = nums[0];
    printf("[debug] n is %d\n", n);
    for (int j = 1; j < n; j++) { if (nums[j] > max) max = nums[j]; if (nums[j] < min) min = nums[j]; }
    printf("RANGE:\t%d\nMIN:\t%d\nMAX:\t%d\n", max - min, min, max);
}
void print_count_between(int nums[], int n, int lo, int hi) {
    int found = 0;
    for (int j = 0; j < n; j++) if (nums[j] >= lo && nums[j] <= hi) found++;
    printf("VALUES BEETWEEN %d AND %d:\t%d\n", lo, hi, found);
}
void print_all_within(int nums[], int n, int lo, int hi) {
    int j;
    for (j = 0; j < n; j++) if (nums[j] < lo || nums[j] > hi) break;
    if (j < n) printf("NOT ");
    printf("ALL VALUES ARE IN RANGE\n");
}
