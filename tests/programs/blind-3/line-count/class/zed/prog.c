#include <stdio.h>
#include <string.h>
int main(int argc, char **argv) {
    char t[300]; int lines = 0, blank = 0, lng = 0;
    if (argc != 2) { printf("useage: prog FILE\n"); return 0; }
    FILE *in = fopen(argv[1], "r");
    if (!in) { printf("cant open %s\n", argv[1]); return 0; }
    printf("DEBUG file opened\n");
    while (fgets(t, 300, in) != NULL) { lines++; if (t[0] == '\n') blank++; int z = strcspn(t, "\n"); lng = z > lng ? z : lng; }
    FILE *out = fopen("summary.txt", "w");
    fprintf(out, "lines:%d, blank lines:%d, longest line:%d", lines, blank, lng);
    fclose(out);
    printf("%s has %d line%s\nsumary writen to summary.txt\n", argv[1], lines, lines == 1 ? "" : "s");
    return 0;
}
