#include <stdio.h>
#include <string.h>
int main(void) {
    char w[100];
    int ok = 1;
    printf("Enter a word: ");
    scanf("%99s", w);
    int n = strlen(w);
    for (int i = 0; i < n / 2; i++)
        if (w[i] != w[n - 1 - i]) ok = 0;
    if (ok) printf("%s is a palindrome.\n", w);
    else printf("%s is not a palindrome.\n", w);
    return 0;
}
