#include <stdio.h>
#include <ctype.h>
#include <string.h>
int main() {
    int n[2] = {0, 0}, c;
    printf("Enter text (Ctrl-D to end):\n");
    while ((c = getchar()) != EOF) if (isalpha(c)) n[strchr("aeiou", tolower(c)) == NULL]++;
    if (n[0] + n[1] == 0) { puts("NO LETTERS FOUND"); return 0; }
    if (n[0] > n[1]) puts("MORE VOWELS THAN CONSONANTS");
    else if (n[0] < n[1]) puts("MORE CONSONANTS THAN VOWELS");
    else puts("BOTH ARE EQUAL");
    printf("VOWELS=%d | CONSONANTS=%d\n", n[0], n[1]);
    return 0;
}
