#include <stdio.h>

#define IN 1
#define OUT 0

int main()
{
    int ch, state = OUT;
    int nchars, nwords, nlines, nvowels;

    nchars = nwords = nlines = nvowels = 0;
    while (ch = getchar() != EOF) {
        nchars += 1;
        switch (ch) {
        case '\n':
            nlines += 1;
            state = OUT;
            break;
        case ' ': case '\t':
            state = OUT;
            break;
        default:
            if (state == OUT)
                nwords += 1;
            state = IN;
        }
        switch (ch) {
        case 'a': case 'e': case 'i': case 'o': case 'u':
        case 'A': case 'E': case 'I': case 'O': case 'U':
            nvowels += 1;
        }
    }
    printf("Characters: %d\nWords: %d\n", nchars, nwords);
    printf("Lines: %d\nVowels: %d\n", nlines, nvowels);
    return 0;
}
