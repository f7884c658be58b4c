#include <stdio.h>
#include <string.h>
int main() {
    char str[200] = "", *w[100]; int n = 0, flag = 1;
    printf("Enter a sentence: ");
    fgets(str, 200, stdin);
    printf("debug: len=%d\n", (int)strlen(str));
    char *tok = strtok(str, " \n");
    while (tok) { w[n] = tok; n++; tok = strtok(NULL, " \n"); }
    if (n == 0) { printf("No words entered.\n"); return 0; }
    for (int i = 0; i < n; i++) if (strcmp(w[i], w[n-1-i])) flag = 0;
    printf("Word palindrome: %s\nWords: %d\nReversed:\n", flag ? "true" : "false", n);
    while (n > 0) printf("%s ", w[--n]);
    printf("\n");
}
