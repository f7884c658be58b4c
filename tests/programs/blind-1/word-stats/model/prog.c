#include <stdio.h>
#include <string.h>
int main(void) {
    char w[100], longest[100] = "";
    int words = 0, letters = 0;
    while (scanf("%99s", w) == 1) {
        words++;
        letters += strlen(w);
        if (strlen(w) > strlen(longest)) strcpy(longest, w);
    }
    if (words == 0) { printf("No words.\n"); return 0; }
    printf("Words: %d\nLetters: %d\nLongest word: %s\nAverage length: %.2f\n", words, letters, longest, (double)letters / words);
    return 0;
}
