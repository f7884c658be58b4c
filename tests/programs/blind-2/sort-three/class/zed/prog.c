#include <stdio.h>
int min(int a, int b) { return a < b ? a : b; }
int max(int a, int b) { return a > b ? a : b; }
int main() {
    int a, b, c;
    if (scanf("%d %d %d", &a, &b, &c) != 3) { printf("ERROR - EXPECTED 3 INTEGERS\n"); return 0; }
    int big = max(a, max(b, c)), small = min(a, min(b, c));
    printf("LARGEST: %d\nSMALLEST: %d\n", big, small);
    printf("SORTED: [%d, %d, %d]\n", small, max(min(a, b), min(max(a, b), c)), big);
    return 0;
}
