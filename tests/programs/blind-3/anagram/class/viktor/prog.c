#include <stdio.h>
#include <ctype.h>
#include <string.h>
int main(int argc, char **argv) {
    int a[128] = {0}, b[128] = {0};
    if (argc != 3) { printf("Usage: prog word1 word2\n"); return 0; }
    for (int i = 0; argv[1][i]; i++) a[tolower(argv[1][i])]++;
    for (int i = 0; argv[2][i]; i++) b[tolower(argv[2][i])]++;
    if (memcmp(a, b, sizeof a)) printf("Yes, %s and %s are anagrams.\n", argv[1], argv[2]);
    else printf("No, %s and %s aren't anagrams.\n", argv[1], argv[2]);
    return 0;
}
