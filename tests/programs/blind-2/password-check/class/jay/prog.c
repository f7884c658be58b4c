#include <stdio.h>
#include <ctype.h>
int count(char s[], int (*f)(int)) { int c = 0; for (int i = 0; s[i]; i++) if (f(s[i])) c++; return c; }
int main() {
    char s[100] = "";
    printf("Password to check: ");
    scanf("%99[^\n]", s);
    int n = count(s, isprint);
    printf("Checking %s ...\nLength: %d\n", s, n);
    if (n < 8) printf("Too short.\n");
    else if (!count(s, isupper)) printf("Missing an uppercase letter.\n");
    else if (!count(s, islower)) printf("Missing a lowercase letter.\n");
    else if (!count(s, isdigit)) printf("Missing a digit.\n");
    else { printf("Result: valid\n"); return 0; }
    printf("Result: not valid\n");
    return 0;
}
