#include <stdio.h>
int main(int argc, char *argv[]) {
    int c, nl = 0, bl = 0, mx = 0, w = 0;
    if (argc < 2) { printf("Missing file name\n"); return 0; }
    FILE *f = fopen(argv[1], "r");
    if (!f) { printf("Unable to open %s\n", argv[1]); return 0; }
    while ((c = fgetc(f)) != EOF) {
        if (c == '\n') { nl++; if (w == 0) bl++; if (w > mx) mx = w; w = 0; } else w++;
    }
    if (w) nl++;
    FILE *g = fopen("summary.txt", "w");
    fprintf(g, "Report for %s\n%d lines, %d blank, longest has %d chars\n", argv[1], nl, bl, mx);
    fclose(g);
    printf("File %s contains %d lines.\nSee summary.txt\n", argv[1], nl);
    return 0;
}
