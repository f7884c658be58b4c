#include <stdio.h>
int main(int argc, char *argv[]) {
    int ch, total = 0, empty = 0, best = 0, cur = 0;
    printf("LINE COUNTER\n");
    if (argc == 1) { printf("USAGE: prog <file>\n"); return 0; }
    FILE *fp = fopen(argv[1], "r");
    if (!fp) { printf("COULD NOT OPEN FILE\n"); return 0; }
    while ((ch = getc(fp)) != EOF) {
        if (ch != '\n') { cur++; if (cur > best) best = cur; continue; }
        total++; if (!cur) empty++; cur = 0;
    }
    if (cur) total++;
    fp = fopen("summary.txt", "w");
    fprintf(fp, "=== SUMMARY ===\nLONGEST LINE: %d\nLINES: %d\nBLANK LINES: %d\n", best, total, empty);
    fclose(fp);
    printf("%s: %d LINES\nWROTE summary.txt\n", argv[1], total);
    return 0;
}
