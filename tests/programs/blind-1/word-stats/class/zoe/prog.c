#include <stdio.h>
#include <string.h>
int main() {
    char w[100], lw[100] = "";
    int words = 0, chars = 0;
    while (scanf("%99s", w) == 1) {
        printf("read: %s\n", w);
        words += 1; chars += strlen(w);
        if (strlen(w) > strlen(lw)) strcpy(lw, w);
    }
    if (words == 0) { printf("no words\n"); return 0; }
    printf("words: %d\nletters: %d\nlongest word: %s\navarage lenght: %.2f\n", words, chars, lw, (float)chars/words);
    return 0;
}
