#include <stdio.h>
#include <ctype.h>
int main(int argc, char *argv[]) {
    int count[256] = {0}, same = 1;
    if (argc != 3) {
        printf("Usage: prog word1 word2\n");
        return 0;
    }
    for (int i = 0; argv[1][i]; i++) count[tolower((unsigned char)argv[1][i])]++;
    for (int i = 0; argv[2][i]; i++) count[tolower((unsigned char)argv[2][i])]--;
    for (int i = 0; i < 256; i++) if (count[i] != 0) same = 0;
    if (same) printf("%s and %s are anagrams.\n", argv[1], argv[2]);
    else printf("%s and %s are not anagrams.\n", argv[1], argv[2]);
    return 0;
}
