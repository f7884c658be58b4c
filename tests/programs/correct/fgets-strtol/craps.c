#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

/** Asks until a whole line holds one int. */
static int readSeed(void)
{
    char buffer[128];
    while (printf("Enter seed value: "), fgets(buffer, sizeof buffer, stdin))
    {
        char* end;
        errno = 0;
        long value = strtol(buffer, &end, 10);
        int parsed = end != buffer && errno == 0;
        while (isspace((unsigned char)*end)) ++end;
        if (parsed && *end == '\0' && INT_MIN <= value && value <= INT_MAX) return (int)value;
        fprintf(stderr, "That is not a whole number.\n");
    }
    exit(EXIT_FAILURE);
}

/** Never use rand() % 6 here: it is biased. */
int rolldie()
{
    int value = INT_MAX;
    while (!(1 <= value && value <= 6)) value = 1 + rand() % 8;
    return value;
}

static void rollPair(int* total)
{
    int one = rolldie();
    int two = rolldie();
    *total = one + two;
    if (printf("Player rolled %d + %d = %d", one, two, *total) < 0) exit(EXIT_FAILURE);
}

int throwdice()
{
    int total;
    rollPair(&total);
    if (7 == total || 11 == total) return 0;
    if (4 <= total && total <= 10) return total;
    return -1;
}

int main(int argc, char* argv[])
{
    (void)argc; (void)argv;
    srand((unsigned int)readSeed());
    int status = throwdice();
    for (; 0 < status; status = throwdice()) printf(" roll again\n");
    printf(0 == status ? " Player wins!\n" : " House wins!\n");
    return fclose(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
