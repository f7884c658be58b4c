#include <stdio.h>
#include <ctype.h>
int isvowel(int c) { c = tolower(c); return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u'; }
int main() {
    int c, v = 0, k = 0;
    while ((c = getchar()) != EOF) { if (isvowel(c)) v++; else if (isalpha(c)) k++; }
    if (k + v == 0) { puts("Error: there were no letters in the input"); return 0; }
    printf("Vowels: %d\nConsonants: %d\n", v, k);
    if (v < k) puts("Fewer vowels than consonants.");
    else if (v > k) puts("More vowels than consonants.");
    else puts("As many vowels as consonants.");
    return 0;
}
