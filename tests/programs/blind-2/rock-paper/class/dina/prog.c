#include <stdio.h>
const char *name(char c) {
    switch (c) { case 'r': return "rock"; case 'p': return "paper"; case 's': return "scissors"; }
    return NULL;
}
int beats(char a, char b) { return (a == 'r' && b == 's') || (a == 's' && b == 'p') || (a == 'p' && b == 'r'); }
int main(void) {
    int n, one = 0, two = 0;
    char a, b;
    printf("How many rounds? ");
    scanf("%d", &n);
    if (n < 1) { printf("%d is an invalid number of rounds.\n", n); return 0; }
    for (int k = 1; k <= n; k++) {
        printf("Round %d\nPlayer 1 (r/p/s): ", k); scanf(" %c", &a);
        printf("Player 2 (r/p/s): "); scanf(" %c", &b);
        if (!name(a) || !name(b)) printf("Invalid move, skipping this round.\n");
        else if (beats(a, b)) { one++; printf("%s beats %s, Player 1 wins the round.\n", name(a), name(b)); }
        else if (beats(b, a)) { two++; printf("%s beats %s, Player 2 wins the round.\n", name(b), name(a)); }
        else printf("Both picked %s, it's a tie.\n", name(a));
    }
    printf("Final score: Player 1: %d, Player 2: %d\n", one, two);
    if (one != two) printf("Player %d wins the match!\n", one > two ? 1 : 2);
    else printf("The match is a tie.\n");
    return 0;
}
