#include <stdio.h>
int main() {
    int d;
    printf("Days late? "); scanf("%d", &d);
    if (d <= 0) printf("Book is not overdue, nothing to pay.\n");
    else if (d <= 5) printf("You owe $%.2f\n", d * 0.5);
    else if (d <= 10) printf("You owe $%.2f\n", d - 2.5);
    else printf("You owe $%.2f\n", 7.5 + 2 * (d - 10));
    if (d > 30) printf("Membership suspended.\n");
}
