#include <stdio.h>
#include <string.h>
int main() {
    char word[100], keep[100] = "";
    int nw = 0, nl = 0;
    for (; scanf("%99s", word) > 0; nw++) {
        nl = nl + strlen(word);
        if (strlen(word) > strlen(keep)) strcpy(keep, word);
    }
    if (nw > 0) {
        printf("Words: %d\n", nw);
        printf("Letters: %d\n", nl);
        printf("Longest word: %s\n", keep);
        printf("Average length: %.2f\n", nl / (double)nw);
    } else puts("No words.");
    return 0;
}
