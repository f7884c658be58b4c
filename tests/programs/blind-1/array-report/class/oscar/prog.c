#include <stdio.h>
void print_array(int arr[], int size) {
    printf("Array: ");
    for (int i = 0; i < size; i++) printf("%d ", arr[i]);
    printf("\n");
}
void report(int arr[], int size) {
    if (size <= 0) { printf("There are no elements.\n"); return; }
    int lo = arr[0], hi = arr[0], t = arr[0], ok = 1;
    for (int i = 1; i < size; i++) {
        t += arr[i];
        if (arr[i] < lo) lo = arr[i];
        if (arr[i] > hi) hi = arr[i];
        if (arr[i-1] > arr[i]) ok = 0;
    }
    printf("The smallest value is %d and the largest is %d.\nThey add up to %d.\n", lo, hi, t);
    puts(ok ? "The array is sorted." : "The array is not sorted.");
}
