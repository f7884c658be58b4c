#include <stdio.h>
int main() {
    int n, p1 = 0, p2 = 0, i;
    char m1, m2;
    printf("*** ROCK PAPER SCISSORS ***\nEnter number of rounds: ");
    scanf("%d", &n);
    if (n < 1) { printf("Error: rounds must be positive\n"); return 0; }
    for (i = 1; i <= n; i++) {
        printf("\n--- ROUND %d ---\nPlayer 1 move: ", i);
        scanf(" %c", &m1);
        printf("Player 2 move: ");
        scanf(" %c", &m2);
        if (m1 != 'r' && m1 != 'p' && m1 != 's') printf("Thats not a valid move\n");
        else if (m2 != 'r' && m2 != 'p' && m2 != 's') printf("Thats not a valid move\n");
        else if (m1 == m2) printf("Draw!\n");
        else if ((m2 == 'r' && m1 == 's') || (m2 == 's' && m1 == 'p') || (m2 == 'p' && m1 == 'r')) { p2++; printf("Player 2 won!\n"); }
        else { p1++; printf("Player 1 won!\n"); }
    }
    printf("\nPlayer 1 score = %d\nPlayer 2 score = %d\n", p1, p2);
    if (p1 == p2) printf("The game is a draw\n");
    if (p1 > p2) printf("The winner is Player 1\n");
    if (p1 < p2) printf("The winner is Player 2\n");
    return 0;
}
