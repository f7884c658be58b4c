#include <stdio.h>
int main() {
    int x, total = 0;
    printf("Give me a number: ");
    scanf("%d", &x);
    if (x > 0) {
        for (int d = 1; d <= x / 2; d++) if (x % d == 0) total = total + d;
        printf("The proper divisors of %d add up to %d\n", x, total);
        if (total == x) printf("So it's perfect!\n");
        else printf("So it isn't perfect.\n");
    } else printf("Only numbers above zero are allowed.\n");
    return 0;
}
