#include <stdio.h>
#include <string.h>
int main(int argc, char **argv) {
    double v;
    if (argc != 3) { puts("Usage: prog VALUE UNIT"); return 1; }
    if (sscanf(argv[1], "%lf", &v) != 1) { puts("Error: not a number"); return 2; }
    if (v < 0) { puts("Error: negative value"); return 2; }
    printf("Converting %s %s...\n", argv[1], argv[2]);
    if (!strcmp(argv[2], "km")) printf("%.2f km = %.2f mi\n", v, v / 1.609344);
    else if (!strcmp(argv[2], "mi")) printf("%.2f mi = %.2f km\n", v, v * 1.609344);
    else if (!strcmp(argv[2], "kg")) printf("%.2f kg = %.2f lb\n", v, v * 2.20462);
    else if (!strcmp(argv[2], "lb")) printf("%.2f lb = %.2f kg\n", v, v * 2.20462);
    else { puts("Error: unknown unit"); return 3; }
    return 0;
}
