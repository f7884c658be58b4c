#include <stdio.h>
#include <ctype.h>
#include <string.h>
int main() {
    char line[256]; int v = 0, c = 0;
    printf("Vowel Counter - Lab 5\n");
    while (fgets(line, sizeof line, stdin)) {
        printf("read: %s", line);
        for (int i = 0; line[i]; i++)
            if (isalpha(line[i])) { if (strchr("aeiou", tolower(line[i]))) v++; else c++; }
    }
    if (v + c == 0) { printf("No letters found!\n"); return 0; }
    printf("Number of vowels: %d\nNumber of constonants: %d\n", v, c);
    if (v > c) printf("More vowels then constonants.\n");
    else if (v < c) printf("More constonants then vowels.\n");
    else printf("Equal number of both.\n");
    return 0;
}
