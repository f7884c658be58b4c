#include <stdio.h>
int main() {
    int c, len = 0, u = 0, l = 0, d = 0;
    printf("Enter a password: ");
    while ((c = getchar()) != '\n' && c != EOF) {
        len++;
        u |= c >= 'A' && c <= 'Z'; l |= c >= 'a' && c <= 'z'; d |= c >= '0' && c <= '9';
    }
    printf("Length: %d\n", len);
    if (len <= 7) puts("Too short.");
    if (u == 0) puts("Missing an uppercase letter.");
    if (l == 0) puts("Missing a lowercase letter.");
    if (d == 0) puts("Missing a digit.");
    if (len > 7 && u + l + d == 3) puts("Password is valid."); else puts("Password is not valid.");
    return 0;
}
