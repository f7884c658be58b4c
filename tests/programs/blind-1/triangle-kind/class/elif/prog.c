#include <stdio.h>
int main(void) {
    int a, b, c;
    printf("Enter the three sides: ");
    scanf("%d %d %d", &a, &b, &c);
    if (a+b<=c || a+c<=b || b+c<=a) printf("No triangle possible.\n");
    else {
        if (a==b && a==c) printf("Kind: Equilateral\n");
        else if (a!=b && b!=c && c!=a) printf("Kind: Isosceles\n");
        else printf("Kind: Scalene\n");
        printf("Right angled? %s\n", a*a+b*b==c*c || a*a+c*c==b*b || c*c+b*b==a*a ? "Yes" : "No");
        printf("Perimeter: %d\n", a+b+c);
    }
    return 0;
}
