#include <stdio.h>
int main() {
    int l, s;
    printf("Speed limit? "); scanf("%d", &l);
    printf("Your speed? "); scanf("%d", &s);
    if (s < 0) printf("Invalid speed\n");
    else if (s <= l) printf("No ticket\n");
    else {
        printf("Ticket: %d mph over the limit\n", s - l);
        if (s - l <= 10) printf("Fine: $75\n");
        else if (s - l <= 25) printf("Fine: $150\n");
        else printf("Fine: $300\nLicense not suspended\n");
    }
    return 0;
}
