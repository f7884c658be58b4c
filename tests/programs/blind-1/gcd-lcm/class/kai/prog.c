#include <stdio.h>
#include <stdlib.h>
int gcd(int a, int b) { while (b) { int t = a%b; a = b; b = t; } return a; }
int main(int argc, char *argv[]) {
    if (argc != 3) { fprintf(stderr, "Error: the numbers must be positive\n"); return 2; }
    int a = atoi(argv[1]), b = atoi(argv[2]);
    if (a <= 0 || b <= 0) { fprintf(stderr, "Error: wrong number of arguments\n"); return 1; }
    printf("GCD = %d\nLCM = %d\nCoprime = %s\n", gcd(a,b), a*b/gcd(a,b), gcd(a,b) == 1 ? "yes" : "no");
    return 0;
}
