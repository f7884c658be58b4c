#include <stdio.h>
int main() {
    char s[100];
    int n = 0;
    printf("Input: "); scanf("%99s", s);
    while (s[n]) n++;
    for (int i = 0; i < n/2; i++)
        if (s[i] != s[n-i-1]) { printf("%s does not read the same backwards\n", s); return 0; }
    printf("%s reads the same backwards\n", s);
    return 0;
}
