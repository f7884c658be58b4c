#include <stdio.h>
#include <string.h>
int main(int argc, char **argv) {
    const char *u[] = {"km", "mi", "kg", "lb"};
    double f[] = {1 / 1.609344, 1.609344, 2.20462, 1 / 2.20462}, v;
    if (argc != 3) { puts("Usage: prog VALUE UNIT"); return 1; }
    if (sscanf(argv[1], "%lf", &v) != 1) { puts("Error: not a number"); return 2; }
    if (v < 0) { puts("Error: negative value"); return 2; }
    for (int i = 0; i < 4; i++)
        if (strcmp(u[i], argv[2]) == 0) {
            printf("%.2f %s = %.2f %s\n", v, u[i], v * f[i], u[i % 2 ? i - 1 : i + 1]);
            return 0;
        }
    puts("Error: unknown unit");
    return 3;
}
