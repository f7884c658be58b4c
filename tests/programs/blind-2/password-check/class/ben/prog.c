#include <stdio.h>
#include <ctype.h>
int main() {
    char w[100] = "";
    int k, up = 0, lo = 0, no = 0;
    printf("Please enter a password: ");
    scanf("%99[^\n]", w);
    for (k = 0; w[k]; k++) { if (islower(w[k])) up++; if (isupper(w[k])) lo++; if (isdigit(w[k])) no++; }
    printf("Length: %d\n", k);
    if (k < 8) puts("Too short!");
    if (up == 0) puts("No uppercase letter!");
    if (lo == 0) puts("No lowercase letter!");
    if (no == 0) puts("No digit!");
    puts(k >= 8 && up && lo && no ? "Valid password" : "Invalid password");
    return 0;
}
