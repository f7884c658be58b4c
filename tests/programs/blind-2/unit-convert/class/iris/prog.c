#include <stdio.h>
#include <string.h>
int fail(const char *m, int s) { printf("Error: %s\n", m); return s; }
int main(int argc, char **argv) {
    double v;
    if (argc != 3) return fail("usage is prog VALUE UNIT", 1);
    if (sscanf(argv[1], "%lf", &v) != 1 || v < 0) return fail("the value is negative", 2);
    if (!strcmp(argv[2], "km")) printf("%.2f km = %.2f mi\n", v, v / 1.609344);
    else if (!strcmp(argv[2], "kg")) printf("%.2f kg = %.2f lb\n", v, v * 2.20462);
    else if (!strcmp(argv[2], "mi")) printf("%.2f mi = %.2f km\n", v, v * 1.609344);
    else if (!strcmp(argv[2], "lb")) printf("%.2f lb = %.2f kg\n", v, v / 2.20462);
    else return fail("no such unit", 3);
    return 0;
}
