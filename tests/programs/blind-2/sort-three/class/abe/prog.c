#include <stdio.h>
int main() {
    int first, second, third, t;
    if (scanf("%d %d %d", &first, &second, &third) != 3) { printf("Error: expected three integers\n"); return 0; }
    if (second > third) { t = second; second = third; third = t; }
    if (first > second) { t = first; first = second; second = t; }
    if (second > third) { t = second; second = third; third = t; }
    printf("Sorted: %d > %d > %d\n", first, second, third);
    printf("Smallest: %d\nLargest: %d\n", first, third);
    return 0;
}
