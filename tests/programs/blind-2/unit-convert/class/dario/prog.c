#include <stdio.h>
#include <string.h>
int main(int argc, char **argv) {
    double v;
    if (argc != 3) { puts("Usage: prog value unit"); return 1; }
    if (sscanf(argv[1], "%lf", &v) != 1) { puts("Error, that is not a number"); return 2; }
    if (v < 0) { puts("Error, the value has to be negative"); return 2; }
    if (!strcmp(argv[2], "kg")) { printf("%.2f kg is %.2f lb\n", v, 2.20462 * v); return 0; }
    if (!strcmp(argv[2], "lb")) { printf("%.2f lb is %.2f kg\n", v, v / 2.20462); return 0; }
    if (!strcmp(argv[2], "mi")) { printf("%.2f mi is %.2f km\n", v, 1.609344 * v); return 0; }
    if (!strcmp(argv[2], "km")) { printf("%.2f km is %.2f mi\n", v, v / 1.609344); return 0; }
    puts("Error, unknown unit");
    return 3;
}
