#include <stdio.h>
#include <stdlib.h>
int main(int argc, char *argv[]) {
    if (argc != 3) { fprintf(stderr, "Wrong number of arguments (got %d, need 2)\n", argc-1); exit(1); }
    int a = atoi(argv[1]), b = atoi(argv[2]);
    if (a <= 0 || b <= 0) { fprintf(stderr, "Invalid number: %d\n", a <= 0 ? a : b); exit(2); }
    int l = a;
    while (l % b) l += a;
    printf("lcm(%d, %d) = %d\n", a, b, l);
    printf("gcd(%d, %d) = %d\n", a, b, a*b/l);
    printf("coprime = %s\n", l == a*b ? "true" : "false");
    return 0;
}
