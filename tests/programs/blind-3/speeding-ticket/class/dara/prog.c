#include <stdio.h>
int main(void) {
    int limit, speed;
    printf("*** SPEED CHECKER ***\n");
    printf("LIMIT> "); scanf("%d", &limit);
    printf("SPEED> "); scanf("%d", &speed);
    if (speed < 0) { printf("INVALID SPEED\n"); return 0; }
    int x = speed - limit;
    if (x < 1) printf("NO TICKET\n");
    else {
        printf("FINE = $%d.00\n", x > 25 ? 300 : x > 10 ? 150 : 75);
        printf("TICKET FOR %d MPH OVER\n", x);
        if (x > 25) printf("LICENCE SUSPENDED\n");
    }
    return 0;
}
