#include <stdio.h>
#include <string.h>
int main() {
    char w[40];
    printf("Give me a word: "); scanf("%39s", w);
    if (w[0] == w[strlen(w)-1]) printf("It reads the same backwards.\n");
    else printf("It reads differently backwards.\n");
    return 0;
}
