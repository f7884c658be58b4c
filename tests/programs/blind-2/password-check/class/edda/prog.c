#include <stdio.h>
#include <ctype.h>
int main() {
    char t[100] = "";
    int n = 0, dig = 0, big = 0, low = 0;
    printf("==== PASSWORD CHECKER ====\nEnter a password: ");
    scanf("%99[^\n]", t);
    while (t[n]) { if (isdigit(t[n])) dig++; if (isupper(t[n])) big++; if (islower(t[n])) low++; n++; }
    if (dig && big && low && n >= 8) printf("Password is VALID\n");
    else {
        printf("Password is NOT VALID\n");
        if (!dig) printf("  * missing a digit\n");
        if (!low) printf("  * missing a lowercase letter\n");
        if (!big) printf("  * missing an uppercase letter\n");
        if (n < 8) printf("  * too short\n");
    }
    printf("Length = %d\n", n);
    return 0;
}
