#include <stdio.h>
#include <stdlib.h>
int main(int argc, char *argv[]) {
    int p, q, d;
    if (argc != 3) { fputs("Usage: prog A B\n", stderr); return 1; }
    p = atoi(argv[1]); q = atoi(argv[2]);
    if (p < 1 || q < 1) { fputs("Error: numbers must be positive\n", stderr); return 2; }
    for (d = p; p % d || q % d; d--) {}
    printf("GCD: %d\n", d);
    printf("LCM: %d\n", p*q/d);
    if (d == 1) puts("Coprime: yes"); else puts("Coprime: no");
    return 0;
}
