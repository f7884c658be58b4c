#include <stdio.h>
#include <ctype.h>
#include <string.h>
int main(int argc, char *argv[]) {
    int f[128] = {0};
    printf("Anagram Checker\n---------------\n");
    if (argc != 3) { printf("Usage: prog first second\n"); return 0; }
    if (strlen(argv[1]) != strlen(argv[2])) { printf("Not anagrams (the lengths are different).\n"); return 0; }
    for (int i = 0; argv[1][i]; i++) { f[tolower(argv[1][i])]++; f[tolower(argv[2][i])]--; }
    for (int i = 0; i < 128; i++) if (f[i]) { printf("Not anagrams.\n"); return 0; }
    printf("Anagrams!\n");
    return 0;
}
