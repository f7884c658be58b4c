#include <stdio.h>
int main() {
    int x; char y;
    printf("minutes: "); scanf("%d", &x);
    printf("permit: "); scanf(" %c", &y);
    int h = x / 60 + (x % 60 > 0);
    float f = h * 2.5f;
    if (h >= 8) f = 18;
    if (y == 'y') f *= 0.8f;
    if (x <= 30) puts("free parking");
    else printf("fee = %.2f dollars\nhours = %d\n", f, h);
}
