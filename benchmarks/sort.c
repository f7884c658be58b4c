/* Reads a count and so many numbers, and prints them in order: a merge sort, as a student would write it. */
#include <stdio.h>
#include <stdlib.h>

static void sort(int *numbers, int *spare, int count) {
    if (count < 2) return;
    int half = count / 2, left = 0, right = half;
    sort(numbers, spare, half);
    sort(numbers + half, spare, count - half);
    for (int i = 0; i < count; i++) {
        if (right == count || (left < half && numbers[left] <= numbers[right])) spare[i] = numbers[left++];
        else spare[i] = numbers[right++];
    }
    for (int i = 0; i < count; i++) numbers[i] = spare[i];
}

int main(void) {
    int count;
    if (scanf("%d", &count) != 1) return 1;
    int *numbers = malloc(count * sizeof *numbers), *spare = malloc(count * sizeof *spare);
    for (int i = 0; i < count; i++)
        if (scanf("%d", &numbers[i]) != 1) return 1;
    sort(numbers, spare, count);
    for (int i = 0; i < count; i++) printf("%d\n", numbers[i]);
    free(numbers);
    free(spare);
    return 0;
}
