#include <stdio.h>
int main() {
    int a, b, c;
    printf("Give me three sides: ");
    scanf("%d %d %d", &a, &b, &c);
    if (a+b<=c || a+c<=b || b+c<=a) { printf("%d %d %d is not a triangle\n", a, b, c); return 0; }
    printf("Kind: %s\n", a==b && b==c ? "equilateral" : a==b || b==c || a==c ? "isosceles" : "scalene");
    printf("Right angle: %s\n", a*a+b*b==c*c || a*a+c*c==b*b || b*b+c*c==a*a ? "yes" : "no");
    printf("Perimeter: %d + %d + %d = %d\n", a, b, c, a+b+b);
    return 0;
}
