#include <stdio.h>
#include <string.h>
int main() {
    int n, w[2] = {0, 0};
    char a, b;
    printf("Enter rounds: "); scanf("%d", &n);
    if (n < 1) { puts("Not a valid number of rounds"); return 0; }
    for (int i = 1; i <= n; i++) {
        printf("[Round %d]\nPlayer 1 > ", i); scanf(" %c", &a);
        printf("Player 2 > "); scanf(" %c", &b);
        printf("%c vs %c: ", a, b);
        if (!strchr("rps", a) || !strchr("rps", b) || a == b) { puts("its a draw"); continue; }
        int k = !((a == 'r' && b == 's') || (a == 'p' && b == 'r') || (a == 's' && b == 'p'));
        w[k]++;
        printf("Player %d wins\n", k + 1);
    }
    printf("Final score: Player 1: %d, Player 2: %d\n", w[0], w[1]);
    if (w[0] == w[1]) puts("The match is a draw");
    else printf("Player %d wins the match\n", w[0] > w[1] ? 1 : 2);
    return 0;
}
