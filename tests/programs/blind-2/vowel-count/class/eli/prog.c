#include <stdio.h>
#include <ctype.h>
#include <string.h>
int main() {
    int c, a = 0, b = 0;
    while ((c = getchar()) != EOF) { if (!isalpha(c)) continue; if (strchr("aeiouAEIOU", c)) a++; else b++; }
    if (a + b < 1) { printf("No letters were found.\n"); return 0; }
    printf("I counted %d consonants and %d vowels.\n", a, b);
    if (a > b) printf("More vowels than consonants.\n");
    if (a < b) printf("More consonants than vowels.\n");
    if (a == b) printf("Equal numbers of both.\n");
    return 0;
}
