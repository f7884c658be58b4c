#include <stdio.h>
int main() {
    int size, d[100], t, pos = -1, c = 0;
    scanf("%d", &size);
    for (int i = 0; i < size; i++) scanf("%d", &d[i]);
    scanf("%d", &t);
    printf("Array:");
    for (int i = 0; i < size; i++) printf(" %d", d[i]);
    printf("\nLooking for %d\n", t);
    while (c < size && pos == -1) { if (d[c] == t) pos = c; c++; }
    if (pos == -1) printf("Not Found!\n"); else printf("Found at index %d!\n", pos);
    printf("Number of comparisons = %d\n", c);
    return 0;
}
