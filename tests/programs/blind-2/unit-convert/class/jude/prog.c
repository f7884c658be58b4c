#include <stdio.h>
#include <string.h>
void say(double a, const char *from, double b, const char *to) { printf("There are %.2f %s in %.2f %s.\n", b, to, a, from); }
int main(int argc, char **argv) {
    double v;
    if (argc != 3) { puts("Usage: prog [value] [unit]"); return 1; }
    if (sscanf(argv[1], "%lf", &v) != 1) { puts("Not a number!"); return 2; }
    if (v < 0) { puts("Negative value!"); return 2; }
    if (!strcmp(argv[2], "km")) say(v, "km", v / 1.609344, "mi");
    else if (!strcmp(argv[2], "mi")) say(v, "mi", v * 1.609344, "km");
    else if (!strcmp(argv[2], "kg")) say(v, "kg", v * 2.20462, "lb");
    else if (!strcmp(argv[2], "lb")) say(v, "lb", v / 2.20462, "kg");
    else { puts("Unknown unit!"); return 3; }
    return 0;
}
