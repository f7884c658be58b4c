#include <stdio.h>
#include <string.h>
int main(int argc, char **argv) {
    double in, out; const char *name;
    if (argc != 3) { puts("Wrong number of arguments"); return 1; }
    if (sscanf(argv[1], "%lf", &in) != 1) { puts("Value must be numeric"); return 2; }
    if (in < 0) { puts("No negatives allowed"); return 2; }
    if (!strcmp(argv[2], "mi")) { out = in * 1.609344; name = "km"; }
    else if (!strcmp(argv[2], "km")) { out = in / 1.609344; name = "mi"; }
    else if (!strcmp(argv[2], "lb")) { out = in / 2.20462; name = "kg"; }
    else if (!strcmp(argv[2], "kg")) { out = in * 2.20462; name = "lb"; }
    else { puts("Unsupported unit"); return 3; }
    printf("Input: %.2f %s\nResult: %.2f %s\n", in, argv[2], out, name);
    return 0;
}
