#include <stdio.h>
int main() {
    int p, q, r;
    printf("Side lengths (a b c): ");
    scanf("%d %d %d", &p, &q, &r);
    if (p+q>r && p+r>q && q+r>p) {
        if (p==q && q==r) printf("Equilateral triangle, ");
        else if (p==q || q==r || p==r) printf("Isosceles triangle, ");
        else printf("Scalene triangle, ");
        if (p*p+q*q==r*r || p*p+r*r==q*q || q*q+r*r==p*p) printf("right-angled, ");
        else printf("not right-angled, ");
        printf("perimeter %d\n", p+q+r);
    } else printf("Sorry, those sides don't form a triangle.\n");
    printf("Goodbye!\n");
    return 0;
}
