#include <stdio.h>
int num(char c) { return c == 'r' ? 0 : c == 'p' ? 1 : c == 's' ? 2 : -1; }
int main() {
    int rounds, score[3] = {0};
    printf("How many rounds? ");
    scanf("%d", &rounds);
    if (rounds <= 0) { puts("Invalid number of rounds."); return 0; }
    for (int r = 0; r < rounds; r++) {
        char x, y;
        printf("Round %d\nPlayer 1 (r/p/s): ", r + 1);
        scanf(" %c", &x);
        printf("Player 2 (r/p/s): ");
        scanf(" %c", &y);
        if (num(x) < 0 || num(y) < 0) { puts("Invalid move."); continue; }
        int w = (num(x) - num(y) + 3) % 3;
        score[w]++;
        if (w) printf("Player %d wins the round.\n", w); else puts("Tie.");
    }
    printf("Final score: Player 1: %d, Player 2: %d\n", score[1], score[2]);
    if (score[1] == score[2]) puts("The match is a tie.");
    else printf("Player %d wins the match!\n", score[1] > score[2] ? 1 : 2);
    return 0;
}
