#include <stdio.h>
#include <string.h>
int main() {
    char s[200] = "", *w[100]; int n = 0, diff = 0;
    printf("Sentence: ");
    fgets(s, 200, stdin);
    for (char *t = strtok(s, " \n"); t; t = strtok(NULL, " \n")) w[n++] = t;
    if (n < 1) { puts("No words."); return 0; }
    printf("Reversed sentence:");
    for (int i = n; i--;) { printf(" %s", w[i]); if (strcmp(w[i], w[n-1-i])) diff = 1; }
    printf("\nNumber of words: %d\n", n);
    if (diff) puts("It reads the same in both directions."); else puts("It reads differently backwards.");
}
