#include <stdio.h>
#include <ctype.h>
int main(void) {
    char s[100];
    printf("Enter your full name: ");
    fgets(s, sizeof s, stdin);
    printf("Initials: ");
    for (int i = 0; s[i]; i++)
        if (isalpha(s[i]) && (i == 0 || s[i - 1] == ' ')) printf("%c.", toupper(s[i]));
    printf("\n");
    return 0;
}
