#include <stdio.h>
int main() {
    int a, b, c, x, y, z;
    printf("=== DATE COMPARER ===\n");
    printf("Date 1? ");
    scanf("%d%d%d", &a, &b, &c);
    printf("Date 2? ");
    scanf("%d%d%d", &x, &y, &z);
    if (a <= 0 || a >= 32 || x <= 0 || x >= 32 || b <= 0 || b >= 13 || y <= 0 || y >= 13) printf("No such date!\n");
    else if (a == x && b == y && c == z) printf("They are equal\n");
    else if (c < z || (c == z && (b < y || (b == y && a < x)))) printf("Date 1 comes before date 2\n");
    else printf("Date 2 comes before date 1\n");
    return 0;
}
