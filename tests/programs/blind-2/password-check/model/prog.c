#include <stdio.h>
#include <ctype.h>
#include <string.h>
int main(void) {
    char s[100] = "";
    int up = 0, lo = 0, dg = 0;
    printf("Enter a password: ");
    fgets(s, sizeof s, stdin);
    s[strcspn(s, "\n")] = 0;
    int n = strlen(s);
    for (int i = 0; i < n; i++) {
        if (isupper(s[i])) up++;
        else if (islower(s[i])) lo++;
        else if (isdigit(s[i])) dg++;
    }
    printf("Length: %d\n", n);
    if (n < 8) printf("Too short.\n");
    if (!up) printf("Missing an uppercase letter.\n");
    if (!lo) printf("Missing a lowercase letter.\n");
    if (!dg) printf("Missing a digit.\n");
    printf(n >= 8 && up && lo && dg ? "Password is valid.\n" : "Password is not valid.\n");
    return 0;
}
