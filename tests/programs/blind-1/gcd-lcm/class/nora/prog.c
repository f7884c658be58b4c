#include <stdio.h>
#include <stdlib.h>
int main(int argc, char *argv[]) {
    if (argc < 3) { fprintf(stderr, "Too few arguments\n"); return 1; }
    if (argc > 3) { fprintf(stderr, "Too many arguments\n"); return 1; }
    int a = atoi(argv[1]), b = atoi(argv[2]);
    if (a <= 0 || b <= 0) { fprintf(stderr, "Error: numbers must be > 0\n"); return 2; }
    int g = a < b ? a : b;
    while (a % g != 0 || b % g != 0) g--;
    printf("-- Lab 4: GCD and LCM --\n");
    printf("GCD %d | LCM %d | %s\n", g, a*b/g, g == 1 ? "coprime" : "not coprime");
    return 0;
}
