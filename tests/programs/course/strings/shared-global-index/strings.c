#include <stdio.h>
#include <ctype.h>

int i; // saves declaring it every time

int count_words (const char *text)
{
    int gaps = 0, seen = 0;
    for (i = 0; text[i]; i++)
    {   if (text[i] == ' ') continue;
        if (seen && text[i-1] == ' ') gaps++;
        seen = 1;
    }
    if (!seen) return 0;
    return gaps + 1; // one more word than gaps
}

void reverse (char *text)
{
    int other = 0;
    i = 0;
    while (text[i]) i++;
    for (i--; i > other; i--)
    {   char keep = text[i];
        text[i] = text[other];
        text[other++] = keep;
    }
}

void capitalise (char *text)
{
    text[0] = toupper (text[0]);
    for (i = 0; text[i]; i++)
    {   if (text[i] == ' ' && islower (text[i+1]))
            text[i+1] = toupper (text[i+1]);
    }
}

double mean (const int values[], int count)
{
    double all = 0;
    for (i = 0; i < count; i++) all += values[i];
    all /= count;
    return all;
}

int remove_all (int values[], int count, int unwanted)
{
    int spot = 0;
    for (i = 0; i < count; i++)
    {   if (!(values[i] == unwanted))
        {   values[spot] = values[i];
            spot += 1;
        }
    }
    return spot;
}

int largest (const int values[], int count)
{
    int top;
    if (count < 2) top = values[0];
    else
    {   top = largest (values + 1, count - 1);
        if (top < values[0]) top = values[0];
    }
    return top;
}
