#include <stdio.h>
int main(void) {
    char s[128] = "";
    int n = 0, A = 0, a = 0, d = 0;
    printf("Enter a password: ");
    fgets(s, 128, stdin);
    for (char *p = s; *p && *p != '\n'; p++, n++) {
        if (*p >= 65 && *p <= 90) A = 1;
        if (*p >= 97 && *p <= 122) a = 1;
        if (*p >= 48 && *p <= 57) d = 1;
    }
    printf("Length is %d\n", n);
    if (n < 8) printf("Password is too long.\n");
    if (!A) printf("Password is missing an uppercase letter.\n");
    if (!a) printf("Password is missing a lowercase letter.\n");
    if (!d) printf("Password is missing a digit.\n");
    printf("Password is %svalid.\n", n >= 8 && A && a && d ? "" : "not ");
    return 0;
}
