#include <stdio.h>
#include <ctype.h>
int main(void) {
    char name[100], last = 0;
    printf("Enter your full name: "); scanf(" %99[^\n]", name);
    for (int i = 1; name[i]; i++) if (name[i - 1] == ' ') last = name[i];
    printf("Name: %s\nInitials: %c.", name, toupper(name[0]));
    if (last) printf("%c.", toupper(last));
    printf("\n");
    return 0;
}
