#include <stdio.h>
int low(int c) { if (c >= 'A' && c <= 'Z') return c + 32; return c; }
int main(int argc, char *argv[]) {
    int letters[128] = {0}, i, flag = 0;
    if (argc != 3) { printf("Useage: prog word1 word2\n"); return 0; }
    for (i = 0; argv[1][i] != '\0'; i++) letters[low(argv[1][i])]++;
    for (i = 0; argv[2][i] != '\0'; i++) letters[low(argv[2][i])]--;
    for (i = 0; i < 128; i++) if (letters[i] != 0) flag = 1;
    if (flag == 0) printf("Yes! The words %s and %s are annagrams of each other.", argv[1], argv[2]);
    else printf("Sorry, the words %s and %s are not annagrams of each other.", argv[1], argv[2]);
    return 0;
}
