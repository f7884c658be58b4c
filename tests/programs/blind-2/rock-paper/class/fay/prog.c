#include <stdio.h>
int main(void) {
    int n, s1 = 0, s2 = 0;
    char a, b;
    printf("How many rounds? "); scanf("%d", &n);
    if (n < 1) { printf("Invalid number of rounds\n"); return 0; }
    for (int r = 1; r <= n; r++) {
        printf("Round %d\nPlayer 1 (r/p/s): ", r); scanf(" %c", &a);
        printf("Player 2 (r/p/s): "); scanf(" %c", &b);
        char prey = a == 'r' ? 's' : a == 's' ? 'p' : a == 'p' ? 'r' : 0;
        if (!prey || (b != 'r' && b != 'p' && b != 's')) printf("Invalid move\n");
        else if (b == prey) { s1++; printf("Player 1 wins the round\n"); }
        else if (a != b) { s2++; printf("Player 2 wins the round\n"); }
        else printf("Tie\n");
    }
    printf("Final score: Player 2 has %d, Player 1 has %d\n", s1, s2);
    if (s1 == s2) printf("The match is a tie\n");
    else printf("Player %d wins the match\n", 1 + (s2 > s1));
    return 0;
}
