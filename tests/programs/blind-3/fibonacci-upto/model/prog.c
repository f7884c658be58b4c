#include <stdio.h>
int main(void) {
    int limit, a = 0, b = 1, count = 0, found = 0;
    printf("Enter a limit: ");
    scanf("%d", &limit);
    if (limit < 0) { printf("The limit must not be negative.\n"); return 0; }
    printf("Terms:");
    while (a <= limit) {
        printf(" %d", a);
        if (a == limit) found = 1;
        count++;
        int next = a + b; a = b; b = next;
    }
    printf("\nCount: %d\n", count);
    if (found) printf("%d is a Fibonacci number.\n", limit);
    else printf("%d is not a Fibonacci number.\n", limit);
    return 0;
}
