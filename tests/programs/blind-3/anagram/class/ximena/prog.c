#include <stdio.h>
#include <ctype.h>
int occurs(char *s, int c) { int n = 0; for (; *s; s++) if (tolower(*s) == c) n++; return n; }
int main(int argc, char *argv[]) {
    if (argc != 3) { printf("Error: wrong number of arguments\n"); return 0; }
    for (int c = 'a'; c <= 'z'; c++)
        if (occurs(argv[1], c) != occurs(argv[2], c)) {
            printf("\"%s\" isn't an anagram of \"%s\"\n", argv[2], argv[1]);
            return 0;
        }
    printf("\"%s\" is an anagram of \"%s\"\n", argv[2], argv[1]);
    return 0;
}
