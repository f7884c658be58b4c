#include <stdio.h>
int main(void) {
    int a, b, c;
    printf("Enter three sides: ");
    scanf("%d %d %d", &a, &b, &c);
    if (a + b <= c || a + c <= b || b + c <= a) {
        printf("Not a triangle.\n");
        return 0;
    }
    if (a == b && b == c) printf("Kind: equilateral\n");
    else if (a == b || b == c || a == c) printf("Kind: isosceles\n");
    else printf("Kind: scalene\n");
    if (a*a + b*b == c*c || a*a + c*c == b*b || b*b + c*c == a*a) printf("Right angle: yes\n");
    else printf("Right angle: no\n");
    printf("Perimeter: %d\n", a + b + c);
    return 0;
}
