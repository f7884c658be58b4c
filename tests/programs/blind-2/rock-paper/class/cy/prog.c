#include <stdio.h>
int ok(char c) { return c == 's' || c == 'p' || c == 'r'; }
int main() {
    int n, a = 0, b = 0;
    char p, q;
    printf("Welcome!\nHow many rounds: "); scanf("%d", &n);
    if (n < 1) { printf("Bad number of rounds\n"); return 0; }
    for (int i = 1; i <= n; i++) {
        printf("Round %d\nPlayer 1 picks: ", i); scanf(" %c", &p);
        printf("Player 2 picks: "); scanf(" %c", &q);
        if (!(ok(p) && ok(q))) { printf("Bad move\n"); continue; }
        if (p == q) { printf("Draw\n"); continue; }
        if (p - q == -1 || p - q == -2 || p - q == 3) { a++; printf("Round goes to Player 1\n"); }
        else { b++; printf("Round goes to Player 2\n"); }
    }
    printf("Player 1: %d\nPlayer 2: %d\n", a, b);
    if (a > b) printf("Match goes to Player 1\n");
    else printf("Match goes to Player 2\n");
    return 0;
}
