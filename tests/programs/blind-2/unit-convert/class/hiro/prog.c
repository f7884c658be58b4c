#include <stdio.h>
#include <string.h>
int main(int argc, char **argv) {
    double d;
    printf("argc is %d\n", argc);
    if (argc != 3) { puts("Useage: prog VALUE UNIT"); return 1; }
    if (sscanf(argv[1], "%lf", &d) != 1) { printf("Error: %s is not a number\n", argv[1]); return 2; }
    if (d < 0) { printf("Error: negitive value %s\n", argv[1]); return 2; }
    if (!strcmp("km", argv[2])) printf("%.2f KM = %.2f MI\n", d, d / 1.609344);
    else if (!strcmp("mi", argv[2])) printf("%.2f MI = %.2f KM\n", d, d * 1.609344);
    else if (!strcmp("kg", argv[2])) printf("%.2f KG = %.2f LBS\n", d, d * 2.20462);
    else if (!strcmp("lb", argv[2])) printf("%.2f LBS = %.2f KG\n", d, d / 2.20462);
    else { printf("Error: unkown unit %s\n", argv[2]); return 3; }
    return 0;
}
