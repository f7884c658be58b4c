#include <stdio.h>
#include <ctype.h>
int main() {
    int t[4] = {0}, ch, n = 0;
    const char *who[] = {"ALICE", "BOB", "CAROL", "SPOILED"};
    while ((ch = getchar()) != EOF) {
        if (isspace(ch)) continue;
        n++;
        if (ch >= 'A' && ch <= 'C') t[ch - 'A']++; else t[3]++;
    }
    puts("== ELECTION RESULTS ==");
    if (!n) { puts("NO VOTES CAST"); return 0; }
    int w = 0, top = 0;
    for (int i = 1; i < 3; i++) if (t[i] > t[w]) w = i;
    for (int i = 0; i < 3; i++) if (t[i] == t[w]) top++;
    if (top > 1) puts("RESULT: TIE"); else printf("RESULT: %s WINS\n", who[w]);
    puts("Candidate | Votes");
    for (int i = 0; i < 4; i++) printf("%-9s | %5d\n", who[i], t[i]);
    return 0;
}
