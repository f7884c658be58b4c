#include <stdio.h>
#include <string.h>
int main(int argc, char *argv[]) {
    double x;
    if (argc != 3) { puts("Please give a value and a unit."); return 1; }
    if (sscanf(argv[1], "%lf", &x) != 1) { printf("'%s' isn't a number.\n", argv[1]); return 2; }
    if (x < 0) { puts("The value must not be negative."); return 2; }
    if (strcmp(argv[2], "km") == 0) printf("%.2f kilometers is %.2f miles\n", x, x / 1.609344);
    else if (strcmp(argv[2], "mi") == 0) printf("%.2f miles is %.2f kilometers\n", x, x * 1.609344);
    else if (strcmp(argv[2], "kg") == 0) printf("%.2f kilograms is %.2f pounds\n", x, x * 2.20462);
    else if (strcmp(argv[2], "lb") == 0) printf("%.2f pounds is %.2f kilograms\n", x, x / 2.20462);
    else { printf("I don't know the unit '%s'.\n", argv[2]); return 3; }
    return 0;
}
