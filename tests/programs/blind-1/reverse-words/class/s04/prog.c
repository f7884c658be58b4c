#include <stdio.h>
#include <string.h>
int main() {
    char in[200] = "", copy[200], *w[100]; int n = 0, pal = 1;
    printf("Please write a sentence:\n");
    fgets(in, 200, stdin);
    in[strcspn(in, "\n")] = 0;
    strcpy(copy, in);
    for (char *t = strtok(copy, " "); t; t = strtok(NULL, " ")) w[n++] = t;
    if (n == 0) { puts("The sentence is empty."); return 0; }
    printf("\"%s\" reversed is \"", in);
    for (int i = n-1; i >= 0; i--) { printf("%s%s", w[i], i ? " " : "\"\n"); if (strcmp(w[i], w[n-1-i])) pal = 0; }
    printf("It has %d word%s and it %s a word palindrome.\n", n, n == 1 ? "" : "s", pal ? "is" : "isn't");
}
