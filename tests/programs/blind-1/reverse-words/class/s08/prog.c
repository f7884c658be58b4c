#include <stdio.h>
#include <string.h>
int main() {
    char buf[300] = "", *list[150]; int total = 0, l, r;
    puts("=================\n  WORD FLIPPER\n=================");
    printf("Input: ");
    fgets(buf, 300, stdin);
    for (char *p = strtok(buf, " \n"); p; p = strtok(NULL, " \n")) list[total++] = p;
    if (total == 0) { puts("Error: blank line"); return 0; }
    printf("Output:");
    for (r = total-1; r >= 0; r--) printf(" %s", list[r]);
    printf("\nTotal words: %d\n", total);
    for (l = 0, r = total-1; l < r && !strcmp(list[l], list[r]); l++, r--) {}
    puts(l >= r ? "The words read the same both ways." : "The words read differently backwards.");
}
