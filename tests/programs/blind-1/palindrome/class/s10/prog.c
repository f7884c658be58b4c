#include <stdio.h>
#include <string.h>
int check(char s[]) {
    for (int a = 0, b = strlen(s)-1; a < b; a++, b--) if (s[a] != s[b]) return 0;
    return 1;
}
int main() {
    char s[30];
    printf("enter a word to see if it is a palindrome or not\n"); scanf("%29s", s);
    if (check(s)) printf("palindrome"); else printf("non-palindrome");
    return 0;
}
