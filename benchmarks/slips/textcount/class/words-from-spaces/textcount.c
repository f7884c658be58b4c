#include <stdio.h>
#include <ctype.h>

int main() {
    int c;
    int all = 0;
    int spaces = 0;
    int newlines = 0;
    int vow = 0;

    while ((c = getchar()) != EOF) {
        all = all + 1;
        c = toupper(c);
        if (c == ' ') {
            spaces = spaces + 1;
        } else if (c == '\n') {
            newlines = newlines + 1;
        } else if (c == 'A' || c == 'E' || c == 'I' || c == 'O' || c == 'U') {
            vow = vow + 1;
        }
    }

    int numWords = spaces + newlines;

    printf("Text statistics\n");
    printf("Character count: %d\n", all);
    printf("Word count: %d\n", numWords);
    printf("Line count: %d\n", newlines);
    printf("Vowel count: %d\n", vow);
    return 0;
}
