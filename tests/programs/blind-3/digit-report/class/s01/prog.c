#include <stdio.h>
int main() {
    int n, c = 0, s = 0, a = 0, t;
    printf("Enter number: "); scanf("%d", &n);
    t = n;
    do { int d = t % 10; c++; s += d; a += d * d * d; t /= 10; } while (t);
    printf("Number of digits: %d\nSum: %d\n", c, s);
    printf("Armstrong number? %s\n", a == n ? "Yes" : "No");
}
