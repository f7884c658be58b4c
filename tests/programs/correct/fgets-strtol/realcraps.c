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

static int playAgain(void)
{
    char buffer[128];
    while (printf("Play again? "), fgets(buffer, sizeof buffer, stdin))
    {
        int letter = tolower((unsigned char)buffer[0]);
        if ('y' == letter || 'n' == letter) return 'y' == letter;
        fprintf(stderr, "Please answer y or n.\n");
    }
    return 0;
}

static int playerWins(void)
{
    int point, total;
    rollPair(&point);
    if (7 == point || 11 == point) return 1;
    if (point < 4 || 10 < point) return 0;
    do
    {
        printf(" roll again\n");
        rollPair(&total);
    } while (total != point && total != 7);
    return total == point;
}

int main(int argc, char* argv[])
{
    (void)argc; (void)argv;
    srand((unsigned int)readSeed());
    do printf(playerWins() ? " Player wins!\n" : " House wins!\n");
    while (playAgain());
    return fclose(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
