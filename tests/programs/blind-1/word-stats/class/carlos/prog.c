#include <stdio.h>
#include <string.h>
int main() {
    char in[100], lng[100] = "";
    int numWords = 0, numLetters = 0;
    printf("Enter some text (Ctrl-D to finish):\n");
    while (scanf("%99s", in) == 1) {
        numWords++; numLetters += strlen(in);
        if (strlen(in) > strlen(lng)) strcpy(lng, in);
    }
    if (numWords == 0) { printf("You didn't enter any words.\n"); return 0; }
    printf("Number of words: %d\nNumber of letters: %d\n", numWords, numLetters);
    printf("Longest word: %s (%d letters)\n", lng, (int)strlen(lng));
    printf("Average length: %.2f\n", (double)numLetters/numWords);
    return 0;
}
