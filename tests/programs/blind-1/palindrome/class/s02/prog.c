#include <stdio.h>
#include <string.h>
int main() {
    char a[80], b[80] = "";
    printf("Enter a word: "); scanf("%79s", a);
    int n = strlen(a);
    for (int i = 0; i < n; i++) b[i] = a[n-i-1];
    printf("%s is %sa palindrome.\n", a, strcmp(a, b) ? "not " : "");
    return 0;
}
