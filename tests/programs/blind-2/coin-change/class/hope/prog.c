#include <stdio.h>
int main(void) {
    int cost, cash;
    printf("Cost in cents: "); scanf("%d", &cost);
    printf("Cash in cents: "); scanf("%d", &cash);
    int diff = cash - cost;
    if (cost < 0 || cash < 0) { printf("Invalid amount.\n"); return 0; }
    printf("Cost %d, paid %d. ", cost, cash);
    if (diff < 0) printf("Not enough, you still owe %d cents.\n", diff);
    if (diff == 0) printf("No change due.\n");
    if (diff > 0) {
        int q = diff / 25, d = diff % 25 / 10, n = diff % 25 % 10 / 5;
        printf("Change %d cents.\nQuarters %d\nDimes %d\nNickels %d\nPennies %d\nTotal coins %d\n", diff, q, d, n, diff % 5, q + d + n + diff % 5);
    }
    return 0;
}
