#include <stdio.h>
#include <string.h>
int main() {
    char s[200] = "", w[50][50] = {{0}}; int n = 0, k = 0, f = 0;
    printf("enter a sentance: ");
    fgets(s, 200, stdin);
    for (int i = 0; s[i]; i++) {
        if (s[i] != ' ' && s[i] != '\n') w[n][k++] = s[i];
        else if (k) { n++; k = 0; }
    }
    if (k) n++;
    if (n == 0) { printf("no words enterd"); return 0; }
    printf("reveresed: ");
    for (int i = n-1; i >= 0; i--) { printf("%s ", w[i]); if (strcmp(w[i], w[n-1-i])) f = 1; }
    printf("\nwords: %d\n", n);
    if (f == 0) printf("its a word palindrone"); else printf("its not a word palindrone");
}
