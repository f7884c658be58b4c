#include <stdio.h>
int main() {
    char n[100]; int start = 1;
    printf("~~ Initials Maker ~~\nType a name and press enter\n");
    fgets(n, 100, stdin);
    printf("Result -> ");
    for (int i = 0; n[i] && n[i] != '\n'; i++) {
        if (n[i] == ' ') start = 1;
        else if (start) { printf("%c.", n[i] >= 'a' ? n[i] - 32 : n[i]); start = 0; }
    }
    printf("\nGoodbye!\n");
}
