#include <stdio.h>
int main() {
    int a, b;
    printf("Speed limit: "); scanf("%d", &a);
    printf("Your speed: "); scanf("%d", &b);
    if (b < 0) puts("Invalid speed.");
    else if (b > a) {
        printf("Ticket: %d mph over the limit.\n", b - a);
        if (b - a < 11) puts("Fine: $75");
        else if (b - a < 26) puts("Fine: $150");
        else puts("Fine: $300\nLicense suspended.");
    } else puts("No ticket.");
    return 0;
}
