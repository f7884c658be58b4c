#include <stdio.h>
#include <stdlib.h>
#include <string.h>
/* Status: 1 usage, 2 bad value, 3 unknown unit. */
int main(int argc, char **argv) {
    char *end;
    if (argc != 3) { printf("Usage: prog VALUE UNIT\n"); return 1; }
    double v = strtod(argv[1], &end);
    if (*end || end == argv[1]) { printf("Error: not a number\n"); return 2; }
    if (v < 0) { printf("Error: negative value\n"); return 2; }
    if (!strcmp(argv[2], "km")) printf("%.2f km = %.2f mi\n", v, v / 1.609344);
    else if (!strcmp(argv[2], "mi")) printf("%.2f mi = %.2f km\n", v, v * 1.609344);
    else if (!strcmp(argv[2], "kg")) printf("%.2f kg = %.2f lb\n", v, v * 2.20462);
    else if (!strcmp(argv[2], "lb")) printf("%.2f lb = %.2f kg\n", v, v / 2.20462);
    else { printf("Error: unknown unit\n"); return 3; }
    return 0;
}
