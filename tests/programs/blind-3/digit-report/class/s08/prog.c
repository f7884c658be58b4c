#include <stdio.h>
int pw(int b, int e) { return e == 0 ? 1 : b * pw(b, e - 1); }
int main() {
    int n, c = 1, s = 0, a = 0;
    printf("Enter a number: "); scanf("%d", &n);
    for (int x = n; x > 9; x /= 10) c++;
    for (int x = n; x > 0; x /= 10) { s += x % 10; a += pw(x % 10, c); }
    printf("Digits: %d\n", c);
    printf("Sum of digits: %d\n", s);
    printf("%d is %san Armstrong number.\n", n, a == n ? "" : "not ");
}
