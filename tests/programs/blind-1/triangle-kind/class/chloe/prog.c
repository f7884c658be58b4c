#include <stdio.h>
int main(void) {
    int a, b, c, same, p, sq;
    printf("Enter three sides: ");
    scanf("%d %d %d", &a, &b, &c);
    p = a+b+c; sq = a*a+b*b+c*c;
    same = (a==b) + (b==c) + (a==c);
    if (2*a >= p || 2*b >= p || 2*c >= p) puts("Not a triangle.");
    else {
        printf("Kind: %s\n", same==3 ? "equilateral" : same ? "isosceles" : "scalene");
        printf("Right angle: %s\n", sq==2*a*a || sq==2*b*b || sq==2*c*c ? "yes" : "no");
        printf("Perimeter: %d\n", p);
    }
    return 0;
}
