#include <stdio.h>
#include <stdlib.h>
int main(int argc, char *argv[]) {
    if (argc != 3) { fprintf(stderr, "Usage: prog A B\n"); return 1; }
    int a = atoi(argv[1]), b = atoi(argv[2]), g = 1;
    if (a <= 0 || b <= 0) { fprintf(stderr, "Error: not positive\n"); return 2; }
    for (int i = 1; i <= a && i <= b; i++) if (a%i == 0 && b%i == 0) g = i;
    printf("GCD of %d and %d: %d\n", a, b, g);
    printf("LCM of %d and %d: %d\n", a, b, g == 1 ? a*b : a > b ? a : b);
    printf("Coprime: %s\n", g == 1 ? "yes" : "no");
    return 0;
}
