#include <stdio.h>
#include <stdlib.h>
int main(int argc, char *argv[]) {
    if (argc != 3) { fprintf(stderr, "Need two arguments\n"); return 1; }
    int a = atoi(argv[1]), b = atoi(argv[2]), x = a, y = b;
    if (a <= 0 || b <= 0) { fprintf(stderr, "Numbers must be positive\n"); return 2; }
    while (x != y) { if (x > y) x -= y; else y -= x; }
    printf("GCD is %d\nLCM is %d\n", x, a*b/x);
    if (a % b != 0 && b % a != 0) printf("They are relatively prime\n");
    else printf("They are not relatively prime\n");
    return 0;
}
