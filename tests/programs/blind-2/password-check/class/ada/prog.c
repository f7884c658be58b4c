#include <stdio.h>
#include <string.h>
int main() {
    char pw[80] = "";
    int bad = 0;
    printf("Choose your password: ");
    scanf("%79[^\n]", pw);
    printf("Your password has %d characters.\n", (int)strlen(pw));
    if (strlen(pw) < 8) { bad = 1; puts("- needs at least 8 characters"); }
    if (!strpbrk(pw, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")) { bad = 1; puts("- needs a capital letter"); }
    if (!strpbrk(pw, "abcdefghijklmnopqrstuvwxyz")) { bad = 1; puts("- needs a small letter"); }
    if (!strpbrk(pw, "0123456789")) { bad = 1; puts("- needs a number"); }
    puts(bad ? "Password rejected" : "Password accepted");
    return 0;
}
