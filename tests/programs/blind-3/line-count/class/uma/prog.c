#include <stdio.h>
#include <string.h>
int main(int argc, char **argv) {
    char s[256]; int n = 0, e = 0, m = 0;
    if (argc < 2) { printf("Please give me a file name.\n"); return 0; }
    FILE *f = fopen(argv[1], "r");
    if (f == NULL) { printf("Error: %s was not found\n", argv[1]); return 0; }
    while (fgets(s, 256, f)) { int l = strcspn(s, "\n"); n++; if (!l) e++; if (l > m) m = l; }
    FILE *o = fopen("summary.txt", "w");
    fprintf(o, "Total lines = %d\nEmpty lines = %d\nMax length = %d\n", n, e, m);
    fclose(o); fclose(f);
    printf("I counted %d lines in %s.\nSaved the results in summary.txt\n", n, argv[1]);
    return 0;
}
