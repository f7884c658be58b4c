#include <stdio.h>
int main() {
    int first, n, c = 0, top;
    scanf("%d", &first);
    if (first < 1) { puts("Please give a positive number."); return 0; }
    n = top = first;
    printf("Sequence for %d: ", first);
    while (1) {
        printf("%d ", n); c++;
        if (n > top) top = n;
        if (n == 1) break;
        n = n % 2 == 0 ? n/2 : 3*n+1;
    }
    printf("\n%d reaches 1 after %d steps, with a peak of %d\n", first, c, top);
}
