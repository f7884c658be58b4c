#include <stdio.h>
int main() {
    int n, nd = 1, sum = 0, tot = 0, i, j;
    printf("Your number: "); scanf("%d", &n);
    for (i = n; i > 9; i /= 10) nd++;
    for (i = n; i > 0; i /= 10) {
        int p = 1;
        for (j = 0; j < nd; j++) p *= i % 10;
        tot += p; sum += i % 10;
    }
    printf("%d has %d digits, digit sum %d\n", n, nd, sum);
    if (tot == n) printf("%d is an Armstrong number\n", n);
    else if (tot > n) printf("%d is not an Armstrong number\n", n);
}
