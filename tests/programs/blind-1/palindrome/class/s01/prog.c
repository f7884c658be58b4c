#include <stdio.h>
#include <string.h>
int main() {
    char s[50];
    printf("Word? "); scanf("%49s", s);
    int i = 0, j = strlen(s)-1;
    while (i < j && s[i] == s[j]) { i++; j--; }
    printf("Palindrome: %s\n", i >= j ? "YES" : "NO");
    return 0;
}
