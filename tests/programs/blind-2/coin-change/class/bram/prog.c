#include <stdio.h>
int main() {
    int a, b, total = 0, val[] = {25, 10, 5, 1};
    char *name[] = {"Quarters", "Dimes", "Nickels", "Pennies"};
    printf("Price in cents: "); scanf("%d", &a);
    printf("Amount paid in cents: "); scanf("%d", &b);
    if (a < 0 || b < 0) { puts("Invalid amount."); return 0; }
    b -= a;
    if (b < 0) { printf("Not enough money. You still owe %d cents.\n", -b); return 0; }
    if (b == 0) { puts("No change due."); return 0; }
    printf("Change: %d cents\n", b);
    for (int i = 0; i < 4; i++) { printf("%s: %d\n", name[i], b / val[i]); total += b / val[i]; b %= val[i]; }
    printf("Total coins: %d\n", total);
    return 0;
}
