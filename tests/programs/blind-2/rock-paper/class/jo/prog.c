#include <stdio.h>
int idx(char c) { for (int i = 0; i < 3; i++) if ("rps"[i] == c) return i; return -1; }
int main(void) {
    int n, first = 0, second = 0;
    char u, v;
    printf("Number of rounds? "); scanf("%d", &n);
    if (n < 1) { printf("You can't play that many rounds.\n"); return 0; }
    for (int i = 1; i <= n; i++) {
        printf("Round %d\nPlayer one, choose r, p or s: ", i); scanf(" %c", &u);
        printf("Player two, choose r, p or s: "); scanf(" %c", &v);
        int x = idx(u), y = idx(v);
        if (x == -1 || y == -1) printf("Unknown move.\n");
        else if (x == y) printf("Same move, nobody wins this round.\n");
        else if (x == (y + 1) % 3) { first++; printf("Point to player one.\n"); }
        else { second++; printf("Point to player two.\n"); }
    }
    printf("Player one has %d points and player two has %d points.\n", first, second);
    if (first > second) printf("Player one is the champion!\n");
    else if (second > first) printf("Player two is the champion!\n");
    else printf("It ends in a tie!\n");
    return 0;
}
