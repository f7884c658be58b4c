#include <stdio.h>
int main(void) {
    int a, b, c, t;
    printf("Enter three sides: ");
    scanf("%d %d %d", &a, &b, &c);
    if (a>b) { t=a; a=b; b=t; }
    if (b>c) { t=b; b=c; c=t; }
    if (a>b) { t=a; a=b; b=t; }
    printf("DEBUG sorted: %d %d %d\n", a, b, c);
    if (a+b<=c) { printf("Not a triangle.\n"); return 0; }
    printf("Kind: %s\n", a==c ? "equilateral" : a==b || b==c ? "isosceles" : "scalene");
    printf("Right angle: %s\n", a*a+b*b==c*c ? "yes" : "no");
    printf("Perimeter: %d\n", a+b+c);
    return 0;
}
