#include <stdio.h>
#include <string.h>
int main() {
    int n, x = 0, y = 0;
    char a, b;
    printf("Rounds to play: "); scanf("%d", &n);
    if (n < 1) { puts("Invalid number of rounds."); return 0; }
    for (int i = 1; i <= n; i++) {
        printf("Round %d\nPlayer 1: ", i); scanf(" %c", &a);
        printf("Player 2: "); scanf(" %c", &b);
        if (!strchr("rps", a) || !strchr("rps", b)) puts("Invalid move.");
        else if (a == b) puts("Tie.");
        else if ((a == 'r' && b == 'p') || (a == 'p' && b == 's') || (a == 's' && b == 'r')) { y++; puts("Player 2 loses the round."); }
        else { x++; puts("Player 1 wins the round."); }
    }
    printf("Score: Player 1: %d, Player 2: %d\n", x, y);
    puts(x > y ? "Player 1 wins the match!" : x < y ? "Player 2 wins the match!" : "The match is a tie.");
    return 0;
}
