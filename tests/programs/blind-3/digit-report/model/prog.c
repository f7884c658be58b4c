#include <stdio.h>
int main(void) {
    int n, count = 0, sum = 0, total = 0, t;
    printf("Enter a number: "); scanf("%d", &n);
    t = n;
    do { count++; sum += t % 10; t /= 10; } while (t);
    for (t = n; t; t /= 10) {
        int p = 1;
        for (int i = 0; i < count; i++) p *= t % 10;
        total += p;
    }
    printf("Digits: %d\nSum of digits: %d\n", count, sum);
    if (total == n) printf("%d is an Armstrong number.\n", n);
    else printf("%d is not an Armstrong number.\n", n);
    return 0;
}
