#include <stdio.h>
#include <string.h>
int main() {
    char s[100], l[100] = "";
    int w = 0, c = 0;
    while (scanf("%99s", s) == 1) {
        c += strlen(s); w++;
        if (strlen(s) > strlen(l)) strcpy(l, s);
    }
    if (!w) { puts("No words found."); return 0; }
    printf("I counted %d letters in %d words\n", w, c);
    printf("Longest word: %s\nAverage length: %.2f\n", l, (float)c/w);
    return 0;
}
