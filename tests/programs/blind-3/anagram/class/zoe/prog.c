#include <stdio.h>
#include <ctype.h>
#include <string.h>
int main(int argc, char *argv[]) {
    if (argc != 3) { puts("Usage: prog word1 word2"); return 0; }
    int used[100] = {0}, hits = 0, n = strlen(argv[1]), m = strlen(argv[2]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (!used[j] && toupper(argv[1][i]) == toupper(argv[2][j])) { used[j] = 1; hits++; break; }
    printf("%s and %s are %sanagrams.\n", argv[1], argv[2], hits == n && n == m ? "" : "not ");
    return 0;
}
