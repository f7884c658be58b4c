#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char *argv[])
{
    if (argc != 4) {
        printf("Usage: calc NUMBER add|sub|mul|div NUMBER\n");
        return 1;
    }
    double r = 0;
    /* not sure how to compare the strings */
    printf("Result: %.2f\n", r);
    return 0;
}
