#include <stdio.h>
int main() {
    int a, b, c, right;
    printf("Input sides: ");
    scanf("%d %d %d", &a, &b, &c);
    if (a+b<=c || a+c<=b || b+c<=a) { printf("Impossible triangle\n"); return 0; }
    if (a==b && b==c) printf("This one is equilateral\n");
    else if (a==b || b==c || a==c) printf("This one is isosceles\n");
    else printf("This one is scalene\n");
    right = a*a+b*b==c*c || a*a+c*c==b*b || b*b+c*c==a*a;
    if (right == 0) printf("There is a right angle\n");
    else printf("There isn't a right angle\n");
    printf("Perimeter is %d\n", a+b+c);
    return 0;
}
