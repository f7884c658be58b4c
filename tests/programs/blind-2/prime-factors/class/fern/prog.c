#include <stdio.h>
int show(int v) {
    int c = 0;
    for (int p = 2; p <= v; p++)
        for (; v % p == 0; v /= p) { printf(" %d", p); c++; }
    return c;
}
int main() {
    int v;
    while (scanf("%d", &v) == 1) {
        printf("Number: %d\n", v);
        if (v < 2) { printf("No prime factors\n"); continue; }
        printf("Factors:");
        int c = show(v);
        printf("\nCount: %d\nPrime? %s\n", c, c == 1 ? "yes" : "no");
    }
    return 0;
}
