#include <stdio.h>
#include <stdlib.h>
int main(int argc, char *argv[]) {
    if (argc != 3) { fprintf(stderr, "Useage: ./prog <a> <b>\n"); return 1; }
    int a = atoi(argv[1]), b = atoi(argv[2]);
    if (a <= 0 || b <= 0) { fprintf(stderr, "ERROR - numbers must be postive!\n"); return 2; }
    int prod = a*b;
    while (b > 0) {
        printf("a=%d b=%d\n", a, b);
        int t = b; b = a % b; a = t;
    }
    printf("Gcd : %d\nLcm : %d\nCo-prime : %s\n", a, prod/a, a == 1 ? "Yes" : "No");
    return 0;
}
