#include <stdio.h>
int main() {
    int zone, v;
    printf("Zone limit: "); scanf("%d", &zone);
    printf("Driver speed: "); scanf("%d", &v);
    if (v < 0) { printf("That speed is invalid.\n"); return 0; }
    printf("You drove %d in a %d zone.\n", v, zone);
    if (v <= zone) { printf("No ticket today.\n"); return 0; }
    int fine;
    if (v - zone < 10) fine = 75; else if (v - zone <= 25) fine = 150; else fine = 300;
    printf("Ticket for %d mph over, pay $%d.\n", v - zone, fine);
    if (fine == 300) printf("License suspended!\n");
    return 0;
}
