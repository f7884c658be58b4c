#include <stdio.h>
#include <ctype.h>
int main() {
    char a[100], b[100]; int k = 0;
    printf("Enter your full name: "); scanf(" %99[^\n]", a);
    for (int i = 0; a[i]; i++)
        if (a[i] != ' ' && (i == 0 || a[i - 1] == ' ')) { b[k++] = toupper(a[i]); b[k++] = '.'; }
    b[k] = '\0';
    printf("Full name: %s\nInitials: %s\n", b, a);
}
