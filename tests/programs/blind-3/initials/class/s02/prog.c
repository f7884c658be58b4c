#include <stdio.h>
#include <ctype.h>
int main() {
    char name[80];
    printf("What is your name? "); scanf(" %79[^\n]", name);
    printf("Hello %s, your initials are %c.", name, toupper(name[0]));
    for (int i = 1; name[i]; i++)
        if (name[i - 1] == ' ' && name[i] != ' ') printf("%c.", toupper(name[i]));
    printf("\n");
    return 0;
}
