#include <stdio.h>
#include <ctype.h>
int main(void) {
    char p[64] = "";
    int i, U = 0, L = 0, D = 0;
    printf("Password: ");
    fgets(p, 64, stdin);
    for (i = 0; p[i] && p[i] != '\n'; i++) { if (isupper(p[i])) U = 1; if (islower(p[i])) L = 1; if (isdigit(p[i])) D = 1; }
    p[i] = '\0';
    printf("The length of \"%s\" is %d\n", p, i);
    if (i < 8) printf("It is too short\n");
    if (!U) printf("It has no uppercase letter\n");
    if (!L) printf("It has no lowercase letter\n");
    if (!D) printf("It has no digit\n");
    printf("\"%s\" is %s\n", p, U && L && D && i >= 8 ? "valid" : "invalid");
    return 0;
}
