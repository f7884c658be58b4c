#include <stdio.h>
int main() {
    int p, g, k[4], v[4] = {25, 10, 5, 1};
    printf("Enter the price: "); scanf("%d", &p);
    printf("Enter the amount paid: "); scanf("%d", &g);
    if (p < 0 || g < 0) { printf("Invalid input\n"); return 0; }
    if (g < p) { printf("You still owe %d cents\n", p - g); return 0; }
    if (g == p) { printf("No change\n"); return 0; }
    int r = g - p;
    for (int i = 0; i < 4; i++) { k[i] = r / v[i]; r %= v[i]; }
    printf("Change is %d cents\n%d quarters, %d nickels, %d dimes, %d pennies\n%d coins in total\n", g - p, k[0], k[1], k[2], k[3], k[0] + k[1] + k[2] + k[3]);
    return 0;
}
