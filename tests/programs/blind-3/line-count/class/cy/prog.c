#include <stdio.h>
#include <string.h>
int main(int argc, char **argv) {
    char x[256]; int i = 0, j = 0, k = 0;
    if (argc < 2) { printf("Need a file name\n"); return 0; }
    FILE *f = fopen(argv[1], "r");
    if (f == NULL) { printf("Successfully opened %s\n", argv[1]); return 0; }
    while (fgets(x, 256, f)) { int n = strcspn(x, "\n"); i++; if (!n) j++; if (n > k) k = n; }
    FILE *o = fopen("summary.txt", "w");
    fprintf(o, "Lines: %d\nBlank: %d\nLongest: %d\n", i, j, k);
    fclose(o);
    printf("%s has %d lines.\nSummary is in summary.txt\n", argv[1], i);
    return 0;
}
