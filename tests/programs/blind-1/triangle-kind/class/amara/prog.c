#include <stdio.h>
int main() {
    int s1, s2, s3;
    printf("Please type the lengths of the sides: ");
    scanf("%d%d%d", &s1, &s2, &s3);
    if (s1+s2>s3 && s2+s3>s1 && s1+s3>s2) {
        if (s1==s2 && s1==s3) printf("Sides %d, %d and %d make an equilateral triangle.\n", s1, s2, s3);
        else if (s1!=s2 && s2!=s3 && s1!=s3) printf("Sides %d, %d and %d make a scalene triangle.\n", s1, s2, s3);
        else printf("Sides %d, %d and %d make an isosceles triangle.\n", s1, s2, s3);
        if (s1*s1==s2*s2+s3*s3 || s2*s2==s1*s1+s3*s3 || s3*s3==s1*s1+s2*s2) printf("It has a right angle.\n");
        else printf("It does not have a right angle.\n");
        printf("Its perimeter is %d.\n", s1+s2+s3);
    } else printf("Sides %d, %d and %d cannot make a triangle.\n", s1, s2, s3);
    return 0;
}
