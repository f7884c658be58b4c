#include <stdio.h>
#include <string.h>
int main() {
    char t[50];
    int same = 0;
    printf("Enter a word: "); scanf("%49s", t);
    int n = strlen(t);
    for (int i = 0; i < n/2; i++) if (t[i] == t[n-1-i]) same++;
    printf("Is %s a palindrome? %s\n", t, same != n/2 ? "true" : "false");
    return 0;
}
