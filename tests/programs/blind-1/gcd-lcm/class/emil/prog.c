#include <stdio.h>
#include <stdlib.h>
int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }
int main(int argc, char **argv) {
    if (argc != 3) { fprintf(stderr, "Please give exactly two numbers.\n"); return 1; }
    int m = atoi(argv[1]), n = atoi(argv[2]);
    if (m < 1 || n < 1) { fprintf(stderr, "Both numbers have to be greater than zero.\n"); return 2; }
    int g = gcd(m, n);
    printf("The greatest common divisor of %d and %d is %d.\n", m, n, g);
    printf("The least common multiple of %d and %d is %d.\n", m, n, m*n/g);
    printf("%d and %d are %scoprime.\n", m, n, g == 1 ? "" : "not ");
    return 0;
}
