#include <stdio.h>
#include <ctype.h>
int main() {
    int c, v = 0, n = 0;
    while ((c = getchar()) != EOF) {
        c = tolower(c);
        if (c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u') v++;
        else if (isalpha(c)) n++;
    }
    if (!v && !n) { puts("No letters found"); return 0; }
    printf("Vowels = %d\nConsonants = %d\n", v, n);
    if (v == n) puts("Equal numbers of both");
    else if (v < n) puts("There are more vowels than consonants");
    else puts("There are more consonants than vowels");
    return 0;
}
