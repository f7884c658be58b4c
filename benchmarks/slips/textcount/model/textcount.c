#include <ctype.h>
#include <stdio.h>

int main(void)
{
    int c, in_word = 0;
    int chars = 0, words = 0, lines = 0, vowels = 0;

    while ((c = getchar()) != EOF) {
        chars++;
        if (c == '\n')
            lines++;
        if (isspace(c)) {
            in_word = 0;
        } else if (!in_word) {
            in_word = 1;
            words++;
        }
        c = tolower(c);
        if (c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u')
            vowels++;
    }
    printf("Characters: %d\n", chars);
    printf("Words: %d\n", words);
    printf("Lines: %d\n", lines);
    printf("Vowels: %d\n", vowels);
    return 0;
}
