#include <stdio.h>
#include <string.h>
int main() {
    char w[100], r[100] = "";
    printf("Enter string: "); scanf("%99s", w);
    int k = 0;
    for (int i = strlen(w)-1; i >= 0; i--) r[k++] = w[i];
    printf("reversed: %s\n", r);
    if (strcmp(w, r) == 0) printf("%s is a palindrom\n", w);
    else printf("%s is NOT a palindrom\n", w);
    return 0;
}
