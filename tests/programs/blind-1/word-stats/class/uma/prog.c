#include <stdio.h>
#include <string.h>
int main() {
    char s[100], big[100] = "";
    int n = 0, t = 0;
    while (scanf("%99s", s) != EOF) {
        n++; t += strlen(s);
        if (strlen(big) < strlen(s)) strcpy(big, s);
    }
    if (n < 1) printf("The text is empty.\n");
    else {
        printf("The text has %d word%s and %d letters.\n", n, n == 1 ? "" : "s", t);
        printf("The longest one is \"%s\".\n", big);
        printf("On average a word is %.2f letters long.\n", 1.0*t/n);
    }
    return 0;
}
