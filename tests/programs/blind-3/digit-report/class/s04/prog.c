#include <stdio.h>
int pw(int b, int e) { int r = 1; for (; e > 0; e--) r *= b; return r; }
int main() {
    int n, count = 1, sum = 0, a = 0;
    printf("Enter a number: "); scanf("%d", &n);
    for (int t = n; t >= 10; t /= 10) count++;
    for (int t = n; t; t /= 10) { sum += t % 10; a += pw(t % 10, count); }
    printf("The digits add up to %d and there are %d of them.\n", count, sum);
    if (a == n) printf("%d is an Armstrong number.\n", n);
    else printf("%d is not an Armstrong number.\n", n);
}
