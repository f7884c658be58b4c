#include <stdio.h>
#include <ctype.h>
int main() {
    char s[100];
    printf("Your name: "); scanf(" %99[^\n]", s);
    printf("The initials of %s are ", s);
    for (int i = 0; s[i]; i++) if (isupper(s[i])) printf("%c.", s[i]);
    printf("\n");
}
