#include <stdio.h>
#include <ctype.h>
int main(void) {
    int ch, size = 0, a = 0, b = 0, c = 0;
    printf("Rules: 8+ characters, an uppercase letter, a lowercase letter and a digit.\nType a password\n> ");
    for (ch = getchar(); ch != EOF && ch != '\n'; ch = getchar()) {
        size++;
        if (isupper(ch)) a = 1; else if (islower(ch)) b = 1; else if (isdigit(ch)) c = 1;
    }
    printf("Characters: %d\n", size);
    if (size < 8) printf("Error: not long enough\n");
    if (!a) printf("Error: uppercase letter required\n");
    if (!b) printf("Error: lowercase letter required\n");
    if (!c) printf("Error: digit required\n");
    if (size < 8 || !a || !b || !c) printf("Sorry, you cannot use this password.\n");
    else printf("Great, no problems found. You can use this password.\n");
    return 0;
}
