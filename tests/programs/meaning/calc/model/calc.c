#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char *argv[])
{
    if (argc != 4) {
        printf("Usage: calc NUMBER add|sub|mul|div NUMBER\n");
        return 1;
    }
    double a = atof(argv[1]), b = atof(argv[3]), r = 0;
    if (strcmp(argv[2], "add") == 0) {
        r = a + b;
    } else if (strcmp(argv[2], "sub") == 0) {
        r = a - b;
    } else if (strcmp(argv[2], "mul") == 0) {
        r = a * b;
    } else if (strcmp(argv[2], "div") == 0) {
        if (b == 0) {
            printf("Error: division by zero\n");
            return 1;
        }
        r = a / b;
    } else {
        printf("Usage: calc NUMBER add|sub|mul|div NUMBER\n");
        return 1;
    }
    printf("Result: %.2f\n", r);
    return 0;
}
