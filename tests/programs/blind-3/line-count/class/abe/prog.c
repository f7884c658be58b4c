#include <stdio.h>
#include <string.h>
int main(int argc, char **argv) {
    char r[128]; int count = 0, none = 0, wide = 0;
    if (argc != 2) { printf("Usage: prog FILE\n"); return 0; }
    FILE *f = fopen(argv[1], "r");
    if (!f) { printf("Cannot open %s\n", argv[1]); return 0; }
    while (fgets(r, 128, f)) { int n = strcspn(r, "\n"); count++; if (n < 1) none++; if (n > wide) wide = n; }
    FILE *s = fopen("summary.txt", "w");
    fprintf(s, "Blank lines - %d\nAll lines - %d\nLongest line - %d\n", count, none, wide);
    fclose(s);
    printf("%s has %d lines.\nSummary saved to summary.txt\n", argv[1], count);
    return 0;
}
