#include <stdio.h>
int main(int argc, char *argv[]) {
    int t[128] = {0}, bad = 0;
    if (argc != 3) { printf("Usage: prog word1 word2\n"); return 0; }
    for (char *s = argv[1]; *s; s++) t[(int)*s]++;
    for (char *s = argv[2]; *s; s++) t[(int)*s]--;
    for (int i = 0; i < 128; i++) if (t[i]) bad++;
    printf("Checking if %s and %s are anagrams... ", argv[1], argv[2]);
    printf(bad ? "false\n" : "true\n");
    return 0;
}
