#include <stdio.h>
#include <string.h>
int main() {
    char w[100], m[100] = "";
    int a = 0, b = 0;
    while (scanf("%99s", w) == 1) {
        a++; b += strlen(w);
        if (strlen(w) > strlen(m)) strcpy(m, w);
    }
    if (a == 0) { printf("No words.\n"); return 0; }
    printf("Word count: %d\nLetter count: %d\n", a, b);
    printf("Shortest word: %s\n", m);
    printf("Average word length: %.2f\n", (double)b/a);
    return 0;
}
