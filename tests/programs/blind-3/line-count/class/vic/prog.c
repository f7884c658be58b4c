#include <stdio.h>
#include <string.h>
int main(int argc, char **argv) {
    char b[200]; int all = 0, blanks = 0, big = 0;
    if (argc != 2) { puts("usage: prog filename"); return 0; }
    FILE *p = fopen(argv[1], "r");
    if (!p) { printf("cannot open %s\n", argv[1]); return 0; }
    while (fgets(b, sizeof b, p)) { int k = strcspn(b, "\n"); all++; blanks += k == 0; if (k > big) big = k; }
    FILE *w = fopen("summary.txt", "w");
    fprintf(w, "Lines: %d\nNon-blank lines: %d\nLongest line: %d\n", all, blanks, big);
    fclose(w);
    printf("%s has %d lines\nsummary written to summary.txt\n", argv[1], all);
    return 0;
}
