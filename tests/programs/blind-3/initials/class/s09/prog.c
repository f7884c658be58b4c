#include <stdio.h>
#include <ctype.h>
int main() {
    char full[100]; int i = 0;
    printf("Full name please: "); scanf(" %99[^\n]", full);
    while (full[i]) {
        printf("%c.", toupper(full[i]));
        while (full[i] && full[i] != ' ') i++;
        while (full[i] == ' ') i++;
    }
    printf(" is the short form of \"%s\"\n", full);
    return 0;
}
