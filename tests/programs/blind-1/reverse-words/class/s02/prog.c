#include <stdio.h>
#include <string.h>
int main() {
    char text[200] = "", *a[100], *t; int c = 0, ok = 1;
    printf("Type some text> ");
    fgets(text, 200, stdin);
    t = strtok(text, " \n");
    while (t != NULL) { a[c++] = t; t = strtok(NULL, " \n"); }
    if (c == 0) { printf("You didn't type anything!\n"); return 0; }
    printf("Word count = %d\nBackwards = ", c);
    for (int i = 0; i < c; i++) { printf("%s ", a[c-1-i]); if (strcmp(a[i], a[c-1-i])) ok = 0; }
    printf("\nPalindrome? %s\n", ok ? "Yes" : "No");
}
