#include <stdio.h>
#include <string.h>
int main(void) {
    char t[100], longest[100] = "";
    int i = 0, j = 0;
    while (scanf("%99s", t) == 1) {
        if (strlen(t) > strlen(longest)) strcpy(longest, t);
        i++; j += strlen(t);
    }
    if (i) printf("words=%d, letters=%d, longest=%s, avg=%.2f\n", i, j, longest, (double)j/i);
    else printf("Error: no input given\n");
    return 0;
}
