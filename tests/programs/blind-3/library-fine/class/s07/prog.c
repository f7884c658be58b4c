#include <stdio.h>
int main() {
    int d, c;
    printf("days overdo: "); scanf("%d", &d);
    printf("got %d\n", d);
    if (d < 0) printf("invalid imput\n");
    else if (!d) printf("no fine\n");
    else {
        if (d <= 5) c = 50 * d;
        else if (d <= 10) c = 250 + 100 * (d - 5);
        else c = 750 + 200 * (d - 10);
        printf("fine: $%.2f\n", c / 100.0);
        if (d > 30) printf("membership suspened\n");
    }
}
