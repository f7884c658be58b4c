#include <stdio.h>
#include <string.h>
int main() {
    char str[60], rev[60] = "";
    printf("Type a word: "); scanf("%59s", str);
    int len = strlen(str);
    for (int k = 0; k < len; k++) rev[len-1-k] = str[k];
    if (strcmp(str, rev)) printf("The word %s is a palindrome\n", str);
    else printf("The word %s isn't a palindrome\n", str);
    return 0;
}
