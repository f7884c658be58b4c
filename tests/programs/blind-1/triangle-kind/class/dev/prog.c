#include <stdio.h>
int main() {
    int a,b,c;
    printf("*** TRIANGLE CHECKER ***\nEnter 3 sides: ");
    scanf("%d %d %d",&a,&b,&c);
    if(!(a+b>c && a+c>b && b+c>a)) { printf("INVALID TRIANGLE!\n"); return 0; }
    printf("PERIMETER = %d\n",a+b+c);
    if(a==b&&b==c) printf("TYPE = EQUILATERAL\n");
    else if(a==b||a==c||b==c) printf("TYPE = ISOSCELES\n");
    else printf("TYPE = SCALENE\n");
    if(a*a+b*b==c*c||b*b+c*c==a*a||a*a+c*c==b*b) printf("RIGHT ANGLE = YES\n");
    else printf("RIGHT ANGLE = NO\n");
    return 0;
}
