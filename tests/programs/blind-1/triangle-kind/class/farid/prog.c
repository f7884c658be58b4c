#include <stdio.h>
int main() {
    int a, b, c;
    printf("enter three sides:");
    scanf("%d %d %d", &a, &b, &c);
    if (a+b<=c || b+c<=a || c+a<=b) { printf("not a triangel\n"); return 0; }
    if (a==b && b==c) printf("kind: equilateral\n");
    else if (a==b || b==c || c==a) printf("kind: isoceles\n");
    else printf("kind: scalene\n");
    if (a*a+b*b==c*c || b*b+c*c==a*a || c*c+a*a==b*b) printf("right angle: true\n");
    else printf("right angle: false\n");
    printf("perimiter: %d", a+b+c);
    return 0;
}
