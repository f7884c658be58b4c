#include <stdio.h>
#include <string.h>
int has(char *s, char a, char b) { for (; *s; s++) if (*s >= a && *s <= b) return 1; return 0; }
int main() {
    char s[50] = "";
    int errors = 0;
    printf("enter pasword:");
    scanf("%49[^\n]", s);
    printf("lenght:%d\n", (int)strlen(s));
    if (strlen(s) < 8) { printf("to short\n"); errors++; }
    if (!has(s, 'A', 'Z')) { printf("missing upper case letter\n"); errors++; }
    if (!has(s, 'a', 'z')) { printf("missing lower case letter\n"); errors++; }
    if (!has(s, '0', '9')) { printf("missing digit\n"); errors++; }
    if (errors) printf("pasword isnt valid\n"); else printf("pasword is valid\n");
    return 0;
}
