#include <stdio.h>
int main(int argc, char **argv) {
    int c, prev = '\n', rows = 0, blanks = 0, run = 0, max = 0;
    if (argc != 2) { printf("Wrong number of arguments\n"); return 0; }
    FILE *f = fopen(argv[1], "r");
    if (!f) { printf("Failed to read '%s'\n", argv[1]); return 0; }
    while ((c = fgetc(f)) != EOF) {
        if (prev == '\n') { rows++; run = 0; if (c == '\n') blanks++; }
        if (c != '\n' && ++run > max) max = run;
        prev = c;
    }
    FILE *o = fopen("summary.txt", "w");
    fprintf(o, "%-10s|%4d\n%-10s|%4d\n%-10s|%4d\n", "lines", rows, "blank", blanks, "longest", max);
    fclose(o);
    printf("Created summary.txt\nFile: %s\nLine count: %d\n", argv[1], rows);
    return 0;
}
