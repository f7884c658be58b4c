#include <stdio.h>
int main() {
    int lim, sp;
    printf("Enter limit: "); scanf("%d", &lim);
    printf("Enter speed: "); scanf("%d", &sp);
    int d = sp - lim;
    if (sp < 0) printf("Invalid speed.\n");
    else if (d <= 0) printf("No ticket.\n");
    else {
        int f = 75;
        if (d > 10) f = 150;
        if (d > 25) f = 300;
        printf("Ticket: %d mph under the limit.\nFine: $%d\n", d, f);
        if (d > 25) printf("License suspended.\n");
    }
    return 0;
}
