#include <stdio.h>
#include <string.h>
int main() {
    char word[64];
    int bad = 0;
    printf("PALINDROME CHECKER\nPlease enter your word: "); scanf("%63s", word);
    int l = strlen(word);
    for (int i = 0; i < l; i++) if (word[i] != word[l-1-i]) bad++;
    if (bad == 0) printf("Yes, \"%s\" is a palindrome!\n", word);
    else printf("Sorry, \"%s\" isn't a palindrome.\n", word);
    return 0;
}
