#include <stdio.h>
int bad(int d, int m) { return d < 1 || d > 31 || m < 1 || m > 12; }
int main() {
    int a[3], b[3], i;
    printf("Enter first date (day month year): ");
    scanf("%d%d%d", &a[0], &a[1], &a[2]);
    printf("Enter second date (day month year): ");
    scanf("%d%d%d", &b[0], &b[1], &b[2]);
    if (bad(a[0], a[1]) || bad(b[0], b[1])) { puts("Invalid date."); return 0; }
    for (i = 2; i >= 0; i--) {
        if (a[i] < b[i]) { puts("The first date is earlier."); return 0; }
        if (a[i] > b[i]) { puts("The second date is earlier."); return 0; }
    }
    puts("The dates are the same.");
    return 0;
}
