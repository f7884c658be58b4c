#include <stdio.h>
#include <stdlib.h>

int main(int argc, char *argv[]) {
    char *leftover;
    long input = strtol(argv[1], &leftover, 10);
    int newBase = atoi(argv[2]);

    // check for mistakes
    if (argc != 3 || *leftover != '\0' || input < 0 || newBase < 2 || newBase > 16) {
        printf("Usage: base N BASE\n");
        return 1;
    }

    // find the biggest column
    long column = 1;
    while (input / column >= newBase) {
        column = column * newBase;
    }

    while (column >= 1) {
        printf("%lX", (input / column) % newBase);
        column = column / newBase;
    }
    printf("\n");
    return 0;
}
