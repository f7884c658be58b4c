#include <stdio.h>
#include <string.h>
int main(int argc, char **argv) {
    char line[500]; int a = 0, b = 0, c = 0;
    if (argc != 2) { puts("Usage: prog FILE"); return 0; }
    FILE *f = fopen(argv[1], "r");
    if (f == NULL) { printf("Cannot open %s\n", argv[1]); return 0; }
    for (; fgets(line, 500, f); a++) { int n = strlen(line); if (line[n-1] == '\n') n--; if (n == 0) b++; if (n > c) c = n; }
    fclose(f);
    f = fopen("summary.txt", "w");
    fprintf(f, "Lines: %d\n", a); fprintf(f, "Blank lines: %d\n", b); fprintf(f, "Longest line: %d\n", c);
    fclose(f);
    printf("%s has %d lines.\n", argv[1], a); puts("Summary written to summary.txt");
    return 0;
}
