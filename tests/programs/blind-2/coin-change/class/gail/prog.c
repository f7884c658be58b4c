#include <stdio.h>
int main() {
    int x, y, z, quarters, dimes, nickles;
    printf("price in cents? "); scanf("%d", &x);
    printf("ammount paid in cents? "); scanf("%d", &y);
    z = y - x;
    if (x < 0 || y < 0) printf("invalid ammount\n");
    else if (z == 0) printf("no change due\n");
    else if (z < 0) printf("not enought money, you still owe %d cents\n", x - y);
    else {
        printf("change = %d cents\n", z);
        quarters = z / 25; z %= 25;
        printf("(test: z is now %d)\n", z);
        dimes = z / 10; z %= 10; nickles = z / 5; z %= 5;
        printf("quaters = %d\ndimes = %d\nnickles = %d\npennys = %d\ntotal coins = %d\n", quarters, dimes, nickles, z, quarters + dimes + nickles + z);
    }
    return 0;
}
