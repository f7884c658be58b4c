#include <stdio.h>
int main() {
    int x; float f = 0;
    printf("Enter the days: "); scanf("%d", &x);
    if (x < 0) { puts("Bad input!"); return 0; }
    if (x == 0) { puts("No fine!"); return 0; }
    for (int i = 0; i < x; i++) f += i < 5 ? .5 : i < 10 ? 1 : 2;
    printf("After %d days the fine is $%.2f\n", x, f);
    if (x >= 30) puts("Your card has been blocked.");
}
