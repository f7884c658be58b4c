#include <stdio.h>
int power(int a, int b) { int r = 1; while (b--) r *= a; return r; }
int main(void) {
    int n, len = 1, sum = 0, arm = 0, t;
    printf("Give me a whole number: "); scanf("%d", &n);
    for (t = n / 10; t != 0; t /= 10) len++;
    for (t = n; t != 0; t /= 10) { sum += t % 10; arm += power(t % 10, len); }
    printf("The number %d has %d digit(s) and they add up to %d.\n", n, len, sum);
    if (arm == n) printf("It's an Armstrong number!\n");
    else printf("Sorry, it isn't an Armstrong number.\n");
    return 0;
}
