#include <stdio.h>
#include <string.h>
int main(void) {
    char line[200] = "", *w[100];
    int n = 0, same = 1;
    printf("Enter a sentence: ");
    fgets(line, sizeof line, stdin);
    for (char *p = strtok(line, " \n"); p; p = strtok(NULL, " \n")) w[n++] = p;
    if (n == 0) { printf("No words entered.\n"); return 0; }
    printf("Reversed:");
    for (int i = n - 1; i >= 0; i--) {
        printf(" %s", w[i]);
        if (strcmp(w[i], w[n - 1 - i])) same = 0;
    }
    printf("\nWords: %d\n", n);
    printf(same ? "It is a word palindrome.\n" : "It is not a word palindrome.\n");
    return 0;
}
