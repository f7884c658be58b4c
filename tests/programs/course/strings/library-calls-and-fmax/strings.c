#include <ctype.h>
#include <math.h>
#include <stddef.h>
#include <string.h>

// Found strspn / strcspn / strchr in the man pages. Only one function is banned.

int count_words(const char *text)
{
    int n = 0;
    for (text += strspn(text, " "); *text; text += strspn(text, " "))
    {
        text += strcspn(text, " ");
        n++;
    }
    return n;
}

void reverse(char *text)
{
    ptrdiff_t size = strchr(text, '\0') - text;
    for (ptrdiff_t i = size / 2; i > 0; i--)
    {
        char hold = text[i - 1];
        text[i - 1] = text[size - i];
        text[size - i] = hold;
    }
}

void capitalise(char *text)
{
    char *word = text;
    while (word != NULL)
    {
        word += strspn(word, " ");
        if (islower((unsigned char)*word))
            *word = toupper((unsigned char)*word);
        word = strchr(word, ' ');
    }
}

double mean(const int values[], int count)
{
    long sum = 0;
    int left = count;
    do
        sum += values[--left];
    while (left > 0);
    return (double)sum / (double)count;
}

int remove_all(int values[], int count, int unwanted)
{
    // go backwards so moving things doesn't skip any
    for (int i = count - 1; i >= 0; i--)
    {
        if (values[i] != unwanted)
            continue;
        count--;
        memmove(values + i, values + i + 1, (count - i) * sizeof *values);
    }
    return count;
}

int largest(const int values[], int count)
{
    if (count == 1)
        return values[0];
    return (int)fmax(values[0], largest(values + 1, count - 1));
}
