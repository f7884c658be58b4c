#include <stdio.h>
int main() {
    int num, s = 0, i = 1;
    printf("Number: ");
    scanf("%d", &num);
    if (num < 1) { printf("Number must be positive\n"); return 0; }
    while (i < num) { if (!(num % i)) s += i; i++; }
    printf("Sum of divisors = %d\n", s);
    if (s - num) printf("%d is perfect\n", num);
    else printf("%d isn't perfect\n", num);
    return 0;
}
