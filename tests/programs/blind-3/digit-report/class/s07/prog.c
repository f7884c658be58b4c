#include <stdio.h>
int main(void) {
    int x, y, k = 0, s = 0, left;
    printf("Enter a number: "); scanf("%d", &x);
    y = x; left = x;
    do { k++; s += y % 10; } while (y /= 10);
    for (y = x; y > 0; y /= 10) {
        int q = 1;
        for (int i = 0; i < k; i++) q *= y % 10;
        left -= q;
    }
    printf("Digits: %d\nSum of digits: %d\n", k, s);
    if (left) printf("%d is an Armstrong number.\n", x);
    else printf("%d isn't an Armstrong number.\n", x);
    return 0;
}
