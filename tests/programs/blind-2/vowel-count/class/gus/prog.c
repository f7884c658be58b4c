#include <stdio.h>
#include <ctype.h>
#include <string.h>
int main() {
    int ch, v = 0, c = 0;
    while (EOF != (ch = getchar())) if (isalpha(ch)) { if (strchr("AEIOU", toupper(ch))) ++v; else ++c; }
    if (v == 0 && c == 0) { puts("Nothing to count."); return 0; }
    printf("Total vowels: %d\nTotal consonants: %d\n", v, c);
    if (v > c) puts("Mostly vowels."); else puts("Mostly consonants.");
    return 0;
}
