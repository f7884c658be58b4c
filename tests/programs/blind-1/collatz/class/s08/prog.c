#include <stdio.h>
int main() {
    int a, b = 0, c;
    scanf("%d", &a);
    printf("read a=%d\n", a);
    if (a < 1) { printf("error, number must be postive\n"); return 0; }
    c = a;
    printf("sequance: ");
    while (a != 1) { printf("%d ", a); if (a % 2 != 0) a = a*3+1; else a = a/2; b = b+1; if (a > c) c = a; }
    printf("%d\nsteps:%d peek:%d", a, b, c);
}
