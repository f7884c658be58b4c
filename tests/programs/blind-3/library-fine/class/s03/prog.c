#include <stdio.h>
int main() {
    int n;
    printf("How many days late is the book? "); scanf("%d", &n);
    if (n < 0) printf("Error: days cannot be negative\n");
    else if (n == 0) printf("Returned on time, nothing to pay\n");
    else {
        double f = n > 10 ? 2 * n - 12.5 : n > 5 ? n - 2.5 : n / 2.0;
        printf("Your book is %d days late, so you owe $%.2f\n", n, f);
        if (n > 30) printf("Your membership has been suspended\n");
    }
    return 0;
}
