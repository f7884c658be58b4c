#include <stdio.h>
#include <ctype.h>
#include <string.h>
int main() {
    int c, letters = 0, v = 0;
    while ((c = getchar()) != EOF) if (isalpha(c)) { letters++; if (strchr("AEIOUaeiou", c)) v++; }
    if (letters == 0) { puts("no letters"); return 0; }
    printf("consonants - %d\nvowels - %d\n", letters - v, v);
    if (2 * v > letters) puts("more vowels");
    else if (2 * v < letters) puts("more consonants");
    else puts("same amount");
    return 0;
}
