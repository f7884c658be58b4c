#include <stdio.h>
int main() {
    int max, actual;
    printf("Limit: "); scanf("%d", &max);
    printf("Speed: "); scanf("%d", &actual);
    if (actual < 0) printf("Bad input.\n");
    else if (actual < max) printf("Within the limit, you are free to go.\n");
    else if (actual == max) printf("You were speeding, you get a ticket.\n");
    else {
        int e = actual - max;
        printf("Ticket! %d mph over the limit.\n", e);
        printf("Fine is $%d\n", e < 11 ? 75 : e < 26 ? 150 : 300);
        if (e > 25) printf("License suspended.\n");
    }
    return 0;
}
