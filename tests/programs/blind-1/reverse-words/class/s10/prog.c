#include <stdio.h>
#include <string.h>
int main() {
    char s[200] = "", *w[100]; int n = 0, p = 0;
    printf("Enter a line: ");
    fgets(s, 200, stdin);
    for (char *t = strtok(s, " \n"); t; t = strtok(NULL, " \n")) w[n++] = t;
    if (n == 0) { puts("No words entered."); return 0; }
    printf("Reversed:");
    for (int i = n-1; i >= 0; i--) printf(" %s", w[i]);
    for (int i = 0; i < n/2; i++) p = strcmp(w[i], w[n-1-i]) == 0;
    printf("\nWords: %d\n", n);
    puts(p ? "Yes, a palindrome!" : "Nope, no palindrome here.");
}
