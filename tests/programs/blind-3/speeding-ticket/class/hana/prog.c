#include <stdio.h>
int main() {
    int limit, speed, diff;
    printf("speed limt: "); scanf("%d", &limit);
    printf("your speed: "); scanf("%d", &speed);
    printf("debug: limit=%d speed=%d\n", limit, speed);
    diff = speed - limit;
    if (speed < 0) printf("invaild speed\n");
    else if (diff <= 0) printf("no ticket\n");
    else if (diff <= 10) printf("ticket: %d mph over the limit, fine: $75\n", diff);
    else if (diff <= 25) printf("ticket: %d mph over the limit, fine: $150\n", diff);
    else printf("ticket: %d mph over the limit, fine: $300, lisence suspended\n", diff);
    return 0;
}
