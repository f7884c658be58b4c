// letters.c - letter frequency
#include <stdio.h>
#include <ctype.h>

#define ALPHABET_SIZE 26

int read_text(int counts[])
{
    int total = 0;
    char next;
    while (scanf(" %c", &next) != EOF)
    {
        int upper = toupper((unsigned char) next);
        if (isupper(upper))
        {
            counts[upper - 'A']++;
            total++;
        }
    }
    return total;
}

void print_counts(int counts[])
{
    for (int n = 0; n < ALPHABET_SIZE; n++)
    {
        if (counts[n] >= 1)
        {
            printf("%c: %i\n", n + 'a', counts[n]);
        }
    }
}

char find_mode(int counts[])
{
    int mode = 0;
    for (int n = 1; n < ALPHABET_SIZE; n++)
    {
        mode = counts[mode] < counts[n] ? n : mode;
    }
    return mode + 'a';
}

int main(void)
{
    int counts[ALPHABET_SIZE] = {0};
    if (read_text(counts) == 0)
    {
        printf("No letters found.\n");
    }
    else
    {
        print_counts(counts);
        printf("Most common letter: %c\n", find_mode(counts));
    }
}
