#include <stdio.h>
int main() {
    int days; float fine = 0;
    printf("Days overdue: "); scanf("%d", &days);
    for (int i = 1; i <= days; i++) fine += i <= 5 ? 0.5 : i <= 10 ? 1 : 2;
    if (days < 0) puts("Invalid input.");
    else if (days == 0) puts("No fine.");
    else printf("Fine: $%.2f\n", fine);
    if (days >= 31) puts("Membership suspended.");
}
