#include <stdio.h>
#include <stdlib.h>
int main(int argc, char *argv[]) {
    if (argc != 3) { fprintf(stderr, "Usage: prog A B\n"); return 1; }
    int a = atoi(argv[1]), b = atoi(argv[2]);
    if (a <= 0 || b <= 0) { fprintf(stderr, "Error: numbers must be positive\n"); return 2; }
    int x = a, y = b;
    while (y != 0) { int r = x % y; x = y; y = r; }
    printf("GCD: %d\nLCM: %d\nCoprime: %s\n", x, a / x * b, x == 1 ? "yes" : "no");
    return 0;
}
