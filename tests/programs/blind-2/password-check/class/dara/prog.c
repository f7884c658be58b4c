#include <stdio.h>
#include <ctype.h>
#include <string.h>
int main() {
    char pass[60] = "";
    int ok = 1, f[3] = {0};
    printf("New password: ");
    scanf("%59[^\n]", pass);
    int len = strlen(pass);
    for (int i = 0; i < len; i++) { f[0] += !!isupper(pass[i]); f[1] += !!islower(pass[i]); f[2] += !!isdigit(pass[i]); }
    printf("%s has length %d\n", pass, len);
    if (len < 8) { puts("Too short."); ok = 0; }
    if (!f[0]) { puts("Missing an uppercase letter."); ok = 0; }
    if (!f[1]) { puts("Missing a lowercase letter."); ok = 0; }
    if (!f[2]) puts("Missing a digit.");
    printf("Password %s.\n", ok ? "accepted" : "refused");
    return 0;
}
