#include <stdio.h>
#include <string.h>
int main(int argc, char *argv[]) {
    double n, r; const char *to;
    if (argc != 3) { puts("Usage: prog VALUE UNIT"); return 1; }
    if (sscanf(argv[1], "%lf", &n) < 1) { puts("Error: not a number"); return 2; }
    if (n < 0) { puts("Error: negative value"); return 2; }
    if (!strcmp(argv[2], "km")) { r = n / 1.609344; to = "mi"; }
    else if (!strcmp(argv[2], "mi")) { r = n * 1.609344; to = "km"; }
    else if (!strcmp(argv[2], "kg")) { r = n * 2.20462; to = "lb"; }
    else if (!strcmp(argv[2], "lb")) { r = n / 2.20462; to = "kg"; }
    else { puts("Error: unknown unit"); return 3; }
    printf("%.2f %s equals %.2f %s\n", n, to, r, argv[2]);
    return 0;
}
