#include <stdio.h>
#include <string.h>
int main() {
    char s[200] = "", *w[100], *t; int n = 0, p = 1;
    printf("Enter a sentence: ");
    fgets(s, 200, stdin);
    for (t = strtok(s, " \n"); t; t = strtok(NULL, " \n")) w[n++] = t;
    if (!n) { puts("No words entered"); return 0; }
    for (int i = 0; i < n; i++) { t = w[i]; w[i] = w[n-1-i]; w[n-1-i] = t; }
    printf("In reverse:");
    for (int i = 0; i < n; i++) { printf(" %s", w[i]); if (strcmp(w[i], w[n-1-i])) p = 0; }
    printf("\n%d words\n%s\n", n, p ? "Word palindrome" : "Not a word palindrome");
}
