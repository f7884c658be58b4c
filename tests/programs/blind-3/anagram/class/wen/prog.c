#include <stdio.h>
#include <ctype.h>
#include <string.h>
void sort(char *s) {
    int n = strlen(s);
    for (int i = 0; i < n; i++) s[i] = tolower(s[i]);
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if (s[j] < s[i]) { char t = s[i]; s[i] = s[j]; s[j] = t; }
}
int main(int argc, char *argv[]) {
    char a[100], b[100];
    if (argc != 3) { printf("usage: ./prog <word1> <word2>\n"); return 0; }
    strcpy(a, argv[1]); strcpy(b, argv[2]);
    sort(a); sort(b);
    printf("sorted: %s %s\n", a, b);
    if (strcmp(a, b) == 0) printf("%s and %s are anagrams\n", argv[1], argv[2]);
    else printf("%s and %s are NOT anagrams\n", argv[1], argv[2]);
    return 0;
}
