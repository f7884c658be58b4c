#include <stdio.h>
#include <ctype.h>
#include <string.h>
int main(void) {
    int c, v = 0, k = 0;
    while ((c = getchar()) != EOF)
        if (isalpha(c)) { if (strchr("aeiou", tolower(c))) v++; else k++; }
    if (v + k == 0) { printf("No letters found.\n"); return 0; }
    printf("Vowels: %d\nConsonants: %d\n", v, k);
    if (v > k) printf("More vowels than consonants.\n");
    else if (k > v) printf("More consonants than vowels.\n");
    else printf("Equal numbers of both.\n");
    return 0;
}
