#include <stdio.h>
void print_range(int arr[], int size) {
    if (size < 1) { printf("No elements!\n"); return; }
    int s = arr[0], l = arr[0];
    for (int i = 0; i < size; i++) { if (arr[i] < s) s = arr[i]; if (arr[i] > l) l = arr[i]; }
    printf("The largest is %d and the smallest is %d, so the range is %d.\n", l, s, l - s);
}
void print_count_between(int arr[], int size, int low, int high) {
    int c = 0;
    for (int i = 0; i < size; i++) if (low <= arr[i] && arr[i] <= high) c++;
    printf("There are %d numbers from %d to %d.\n", c, low, high);
}
void print_all_within(int arr[], int size, int low, int high) {
    int ok = 1;
    for (int i = 0; i < size; i++) if (arr[i] < low || arr[i] > high) ok = 0;
    if (ok) printf("Every number is within the limits.\n");
    else printf("Some numbers are outside the limits.\n");
}
