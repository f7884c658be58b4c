#include <stdio.h>
#include <string.h>
#define MILE 1.609344
#define KILO 2.20462
int main(int argc, char **argv) {
    double v;
    puts("Unit Converter");
    if (argc != 3) { puts("usage: ./prog <value> <unit>"); return 1; }
    if (sscanf(argv[1], "%lf", &v) != 1) { puts("ERROR - invalid number"); return 2; }
    if (v < 0) { puts("ERROR - value is below 0"); return 2; }
    char *u = argv[2];
    if (!strcmp(u, "km")) printf("%.2fkm -> %.2fmi\n", v, v / MILE);
    else if (!strcmp(u, "mi")) printf("%.2fmi -> %.2fkm\n", v, v * MILE);
    else if (!strcmp(u, "kg")) printf("%.2fkg -> %.2flb\n", v, v * KILO);
    else if (!strcmp(u, "lb")) printf("%.2flb -> %.2fkg\n", v, v / KILO);
    else { puts("ERROR - invalid unit (use km, mi, kg or lb)"); return 3; }
    return 0;
}
