#include <stdio.h>
#include <stdlib.h>

int main(int argc, char *argv[]) {
    char *problem = NULL;
    char *tail;
    long n = 0, b = 0;

    if (argc != 3) {
        problem = "wrong number of arguments";
    } else {
        b = strtol(argv[2], &tail, 10);
        if (*tail || b < 2 || b > 16) problem = "invalid base";
        n = strtol(argv[1], &tail, 10);
        if (*tail || tail == argv[1] || n < 0) problem = "invalid number";
    }
    if (problem) {
        printf("Error: %s\n", problem);
        printf("Useage: base N BASE\n");
        return EXIT_FAILURE;
    }

    int length = 1;
    for (long copy = n; copy >= b; copy /= b) length++;
    char text[length + 1];
    text[length] = '\0';
    while (length--) {
        text[length] = n % b + (n % b > 9 ? 'A' - 10 : '0');
        n /= b;
    }
    puts(text);
    return EXIT_SUCCESS;
}
