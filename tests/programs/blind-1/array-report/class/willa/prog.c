#include <stdio.h>
void print_array(int nums[], int len) {
    printf("[");
    for (int i = 0; i < len; i++) printf("%d, ", nums[i]);
    printf("]\n");
}
void report(int nums[], int len) {
    printf("in report, len=%d\n", len);
    if (len == 0) { printf("Emtpy array\n"); return; }
    int min = nums[0], max = nums[0], sum = 0, sorted = 1, i = 0;
    while (i < len) {
        if (min > nums[i]) min = nums[i];
        if (max < nums[i]) max = nums[i];
        if (i != 0 && nums[i] < nums[i-1]) sorted = 0;
        sum += nums[i++];
    }
    printf("Min: %d\nMax: %d\nSum: %d\nSorted: %s\n", min, max, sum, sorted ? "Y" : "N");
}
