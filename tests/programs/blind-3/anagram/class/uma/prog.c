#include <stdio.h>
#include <ctype.h>
#include <string.h>
int main(int argc, char **argv) {
    if (argc != 3) { printf("Please give exactly two words.\n"); return 0; }
    int a[26] = {0}, b[26] = {0};
    for (char *p = argv[1]; *p; p++) if (isalpha(*p)) a[tolower(*p) - 'a']++;
    for (char *p = argv[2]; *p; p++) if (isalpha(*p)) b[tolower(*p) - 'a']++;
    printf("Word 1: %s\nWord 2: %s\nAnagram? %s\n", argv[1], argv[2], memcmp(a, b, sizeof a) ? "No" : "Yes");
    return 0;
}
