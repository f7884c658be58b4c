#include <stdio.h>
#include <ctype.h>
#include <string.h>
int main(int argc, char *argv[]) {
    int c[128] = {0};
    if (argc != 3) { printf("Two words are required.\n"); return 0; }
    printf("Comparing %s and %s\n", argv[1], argv[2]);
    if (strlen(argv[1]) != strlen(argv[2])) return 0;
    for (int i = 0; argv[1][i]; i++) { c[toupper(argv[1][i])]++; c[toupper(argv[2][i])]--; }
    int k = 0;
    while (k < 128 && c[k] == 0) k++;
    if (k == 128) printf("They are anagrams.\n");
    else printf("They are not anagrams.\n");
    return 0;
}
