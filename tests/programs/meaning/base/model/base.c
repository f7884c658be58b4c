/* base N BASE: print N (0 to INT_MAX) in BASE (2 to 16). */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static long number(const char *text)
{
    char *end;
    if (*text < '0' || *text > '9')
        return -1;
    long value = strtol(text, &end, 10);
    return *end == '\0' && value <= INT_MAX ? value : -1;
}

int main(int argc, char *argv[])
{
    long n = argc == 3 ? number(argv[1]) : -1;
    long base = argc == 3 ? number(argv[2]) : -1;
    char digits[32];
    int count = 0;

    if (n < 0 || base < 2 || base > 16) {
        printf("Usage: base N BASE\n");
        return 1;
    }
    do {
        digits[count++] = "0123456789ABCDEF"[n % base];
        n /= base;
    } while (n > 0);
    while (count > 0)
        putchar(digits[--count]);
    putchar('\n');
    return 0;
}
