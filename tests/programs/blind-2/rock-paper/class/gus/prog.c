#include <stdio.h>
int main() {
    int total, w1 = 0, w2 = 0;
    char c, d;
    printf("How many rounds do you want to play? ");
    scanf("%d", &total);
    if (total < 1) { printf("Invalid number of rounds!\n"); return 0; }
    for (int i = 1; i <= total; i++) {
        printf("Round %d of %d\n", i, total);
        printf("Player 1 (r/p/s): "); scanf(" %c", &c);
        printf("Player 2 (r/p/s): "); scanf(" %c", &d);
        if (c == 'r' && d == 's') { w1++; puts("Player 1 wins this round"); }
        else if (c == 'p' && d == 'r') { w1++; puts("Player 1 wins this round"); }
        else if (c == 's' && d == 'p') { w1++; puts("Player 1 wins this round"); }
        else if ((d == 'r' && c == 's') || (d == 'p' && c == 'r') || (d == 's' && c == 'p')) { w2++; puts("Player 2 wins this round"); }
        else if (c == d && (c == 'r' || c == 'p' || c == 's')) puts("Tie");
        else puts("Invaild move");
    }
    if (w1 > w2) puts("Player 1 wins the match");
    else if (w1 < w2) puts("Player 2 wins the match");
    else puts("The match is a tie");
    printf("Final Score: Player 1: %d | Player 2: %d\nThanks for playing!\n", w1, w2);
    return 0;
}
