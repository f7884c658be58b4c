#include <stdio.h>
#include <string.h>
int main(int argc, char *argv[]) {
    char buf[1000]; int n = 0, gaps = 0, top = 0;
    if (argc != 2) { printf("You forgot to say which file to count.\n"); return 0; }
    FILE *src = fopen(argv[1], "r");
    if (!src) { printf("Sorry, there is no file called %s.\n", argv[1]); return 0; }
    while (fgets(buf, 1000, src)) { buf[strcspn(buf, "\n")] = 0; int l = strlen(buf); n++; if (l == 0) gaps++; else if (l > top) top = l; }
    FILE *dst = fopen("summary.txt", "w");
    fprintf(dst, "The file %s has %d lines.\n%d of them are blank.\nThe longest one is %d characters long.\n", argv[1], n, gaps, top);
    fclose(dst);
    printf("Number of lines in %s: %d\nAll done, look in summary.txt for the details.\n", argv[1], n);
    return 0;
}
