#include <stdio.h>
int valid(char c) { return c == 'r' || c == 'p' || c == 's'; }
int main(void) {
    int n, s1 = 0, s2 = 0;
    char a, b;
    printf("How many rounds? ");
    scanf("%d", &n);
    if (n < 1) { printf("Invalid number of rounds.\n"); return 0; }
    for (int i = 1; i <= n; i++) {
        printf("Round %d\n", i);
        printf("Player 1 (r/p/s): "); scanf(" %c", &a);
        printf("Player 2 (r/p/s): "); scanf(" %c", &b);
        if (!valid(a) || !valid(b)) printf("Invalid move.\n");
        else if (a == b) printf("Tie.\n");
        else if ((a == 'r' && b == 's') || (a == 'p' && b == 'r') || (a == 's' && b == 'p')) { printf("Player 1 wins the round.\n"); s1++; }
        else { printf("Player 2 wins the round.\n"); s2++; }
    }
    printf("Final score: Player 1: %d, Player 2: %d\n", s1, s2);
    if (s1 > s2) printf("Player 1 wins the match!\n");
    else if (s2 > s1) printf("Player 2 wins the match!\n");
    else printf("The match is a tie.\n");
    return 0;
}
