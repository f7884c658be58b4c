#include <stdio.h>
int main() {
    char *names[] = {"Alice", "Bob", "Carol", "Spoiled"}, c;
    int n[4] = {0}, all = 0;
    while (scanf(" %c", &c) > 0) { all++; if (c < 'A' || c > 'C') n[3]++; else n[c - 'A']++; }
    if (all == 0) { puts("No votes were cast."); return 0; }
    for (int i = 0; i < 4; i++) printf("%s: %d\n", names[i], n[i]);
    for (int i = 0; i < 3; i++)
        if (n[i] > n[(i+1)%3] && n[i] > n[(i+2)%3]) { printf("Winner: %s\n", names[i]); return 0; }
    puts("The election is a tie.");
    return 0;
}
