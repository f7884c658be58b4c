#include <stdio.h>
#include <ctype.h>
int main() {
    char ch; int vow = 0, con = 0;
    while (scanf("%c", &ch) == 1) {
        switch (toupper(ch)) {
        case 'A': case 'E': case 'I': case 'O': case 'U': vow++; break;
        default: if (isalpha(ch)) con++;
        }
    }
    if (vow + con == 0) { printf("The text doesn't contain any letters.\n"); return 0; }
    printf("The text has %d vowels and %d consonants.\n", vow, con);
    if (vow > con) printf("Vowels win!\n");
    else if (con > vow) printf("Consonants win!\n");
    else printf("It's a tie!\n");
    return 0;
}
