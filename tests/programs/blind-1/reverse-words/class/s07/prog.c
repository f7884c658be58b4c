#include <stdio.h>
#include <string.h>
int main() {
    char s[200] = "", *w[100]; int n = 0, count = 1, yes = 1;
    printf("Your sentence: ");
    fgets(s, 200, stdin);
    for (int i = 0; s[i]; i++) if (s[i] == ' ') count++;
    for (char *t = strtok(s, " \n"); t; t = strtok(NULL, " \n")) w[n++] = t;
    if (n == 0) { puts("Nothing to reverse."); return 0; }
    printf("Result:");
    for (int j = n-1; j >= 0; j--) { printf(" %s", w[j]); if (strcmp(w[j], w[n-1-j])) yes = 0; }
    printf("\nI found %d words.\nWord palindrome: %s\n", count, yes ? "yes" : "no");
}
