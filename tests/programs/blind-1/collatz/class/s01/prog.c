#include <stdio.h>
int main() {
    int start, x, count = 0, big;
    printf("Enter a starting number: ");
    scanf("%d", &start);
    if (start <= 0) { printf("%d is not a positive number!\n", start); return 0; }
    x = big = start;
    while (x > 1) {
        printf("%d -> ", x);
        if (x % 2 == 0) x /= 2; else x = x*3 + 1;
        if (x > big) big = x;
        count++;
    }
    printf("1\nIt took %d steps to get from %d to 1.\nThe highest number was %d.\n", count, start, big);
}
