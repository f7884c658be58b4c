#include <stdio.h>
#include <string.h>
int main() {
    char s[100];
    int flag = 1;
    printf("Enter a word: "); scanf("%99s", s);
    int n = strlen(s);
    for (int i = 0; i < n/2; i++) if (s[i] != s[n-1-i]) flag = 0;
    printf("Checking if %s is a palindrome...\n", s);
    if (flag == 2) printf("It is!\n");
    if (flag == 0) printf("It is not.\n");
    return 0;
}
