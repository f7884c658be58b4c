#include <stdio.h>
#include <ctype.h>
int main() {
    int c, v = 0, k = 0;
    while ((c = getchar()) != EOF) {
        if (c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u') v++;
        else if (isalpha(c)) k++;
    }
    if (v + k == 0) { puts("No letters found."); return 0; }
    printf("%d vowel(s), %d consonant(s)\n", v, k);
    if (v > k) puts("More vowels than consonants.");
    else if (v < k) puts("More consonants than vowels.");
    else puts("Equal numbers of both.");
    return 0;
}
