#include <stdio.h>
#include <string.h>
int main() {
    char w[100], l[100] = "";
    int n = 0, k = 0;
    while (scanf("%99s", w) == 1) {
        printf("got %s\n", w);
        n++; k += strlen(w);
        if (n == 1 || strcmp(w, l) > 0) strcpy(l, w);
    }
    if (n == 0) { printf("No words.\n"); return 0; }
    printf("Words - %d\nLetters - %d\nLongest word - %s\nAverage length - %.2f\n", n, k, l, (double)k/n);
    return 0;
}
