#include <stdio.h>
#include <ctype.h>
#include <string.h>
int main(int argc, char *argv[]) {
    if (argc != 3) { printf("I need two words\n"); return 0; }
    int ok = strlen(argv[1]) == strlen(argv[2]);
    for (int i = 0; argv[1][i]; i++) {
        int found = 0;
        for (int j = 0; argv[2][j]; j++) if (tolower(argv[1][i]) == tolower(argv[2][j])) found = 1;
        if (!found) ok = 0;
    }
    printf("%s / %s -> %s\n", argv[1], argv[2], ok ? "anagram" : "no anagram");
    return 0;
}
