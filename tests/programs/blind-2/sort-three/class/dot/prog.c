#include <stdio.h>
int main() {
    int a, b, c, t;
    if (scanf("%d %d %d", &a, &b, &c) != 3) { printf("Error: expected three intergers\n"); return 0; }
    if (c < a) { t = c; c = a; a = t; }
    if (c < b) { t = c; c = b; b = t; }
    if (b < a) { t = b; b = a; a = t; }
    printf("done swapping\n");
    printf("Sorted list:\n%d\n%d\n%d\n\n", a, b, c);
    printf("%d is the smalest\n%d is the biggest\n", a, c);
    return 0;
}
