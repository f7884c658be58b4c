#include <stdio.h>
#include <ctype.h>
#include <string.h>
int main() {
    char str[100];
    printf("Enter name: "); fgets(str, 100, stdin);
    printf("Your initials: ");
    for (int i = (int)strlen(str) - 1; i >= 0; i--)
        if (isalpha(str[i]) && (i == 0 || str[i - 1] == ' ')) printf("%c.", toupper(str[i]));
    printf("\n");
    return 0;
}
