#include <stdio.h>
#include <stdlib.h>
int main(int argc, char *argv[]) {
    int a, b, i, g = 1;
    if (argc != 3) { fprintf(stderr, "usage: prog num1 num2\n"); return 1; }
    a = atoi(argv[1]); b = atoi(argv[2]);
    if (a <= 0 || b <= 0) { fprintf(stderr, "positive numbers only\n"); return 2; }
    for (i = 1; i <= a; i++) if (a%i == 0 && b%i == 0) g = i;
    printf("Least common multiple: %d\n", g);
    printf("Greatest common divisor: %d\n", a*b/g);
    printf("Coprime: %s\n", g == 1 ? "yes" : "no");
    return 0;
}
