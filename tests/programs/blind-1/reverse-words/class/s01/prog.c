#include <stdio.h>
#include <string.h>
int main() {
    char s[256] = "", w[50][50]; int n = 0, pos = 0, used, bad = 0;
    printf("Enter a sentence: ");
    fgets(s, 256, stdin);
    while (sscanf(s + pos, "%49s%n", w[n], &used) == 1) { pos += used; n++; }
    if (!n) { puts("No words entered."); return 0; }
    printf("Reversed: ");
    for (int i = n-1; i > 0; i--) printf("%s ", w[i]);
    puts(w[0]);
    printf("Words: %d\n", n);
    for (int i = 0; i < n/2; i++) if (strcmp(w[i], w[n-i-1]) != 0) bad++;
    if (bad) puts("It is not a word palindrome."); else puts("It is a word palindrome.");
}
