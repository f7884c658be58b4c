#include <stdio.h>
#include <ctype.h>
int main() {
    int c, prev = ' ';
    char out[80]; int k = 0;
    printf("Enter your full name: ");
    while ((c = getchar()) != '\n' && c != EOF) {
        if (prev == ' ' && c != ' ') { out[k++] = toupper(c); out[k++] = '.'; }
        prev = c;
    }
    out[k] = 0;
    printf("Initials: %s\n", out);
}
