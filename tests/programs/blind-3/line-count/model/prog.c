#include <stdio.h>
int main(int argc, char *argv[]) {
    if (argc != 2) { printf("Usage: prog FILE\n"); return 0; }
    FILE *in = fopen(argv[1], "r");
    if (!in) { printf("Cannot open %s\n", argv[1]); return 0; }
    int c, lines = 0, blank = 0, longest = 0, len = 0;
    while ((c = fgetc(in)) != EOF) {
        if (c == '\n') { lines++; if (len == 0) blank++; len = 0; }
        else if (++len > longest) longest = len;
    }
    if (len > 0) lines++;
    fclose(in);
    FILE *out = fopen("summary.txt", "w");
    fprintf(out, "Lines: %d\nBlank lines: %d\nLongest line: %d\n", lines, blank, longest);
    fclose(out);
    printf("%s has %d lines.\nSummary written to summary.txt\n", argv[1], lines);
    return 0;
}
