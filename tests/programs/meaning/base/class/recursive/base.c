#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>

void show(int n, int b) {
    if (n >= b) show(n / b, b);
    printf("%X", n % b);
}

void usage() {
    puts("Usage: base N BASE");
    exit(1);
}

int main(int argc, char **argv) {
    if (argc != 3) usage();
    for (int a = 1; a <= 2; a++) {
        if (argv[a][0] == 0) usage();
        for (int k = 0; argv[a][k]; k++)
            if (!isdigit((unsigned char)argv[a][k])) usage();
        if (atof(argv[a]) > 2147483647.0) usage();
    }
    int b = atoi(argv[2]);
    if (b < 2 || b > 16) usage();
    show(atoi(argv[1]), b);
    puts("");
    return 0;
}
