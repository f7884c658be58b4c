#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* returns a copy that the caller has to free */
char *duplicate(const char *original)
{
  int characters = 0;
  char *copy;

  while (original[characters] != '\0')
    characters++;
  copy = (char *)malloc((characters + 1) * sizeof(char));
  if (copy == NULL)
    exit(1);
  strcpy(copy, original);
  return copy;
}

int count_words(const char *text)
{
  /* strtok changes the string and text is const, so use a copy */
  char *copy = duplicate(text);
  char *token = strtok(copy, " ");
  int tokens = 0;

  while (token != NULL)
    {
      tokens++;
      token = strtok(NULL, " ");
    }
  free(copy);
  return tokens;
}

void reverse(char *text)
{
  int last = 0, first;

  while (text[last] != '\0')
    last++;
  for (first = 0, last--; first < last; first++, last--)
    {
      char spare = text[last];
      text[last] = text[first];
      text[first] = spare;
    }
}

void capitalise(char *text)
{
  char *cursor;

  for (cursor = text; *cursor != '\0'; cursor++)
    {
      if (cursor[-1] != ' ' && cursor != text)
        continue;
      if (*cursor >= 'a' && *cursor <= 'z')
        *cursor -= 'a' - 'A';
    }
}

double mean(const int values[], int count)
{
  long total = 0;
  int item;

  for (item = 0; item < count; item++)
    total += values[item];
  return (double)total / count;
}

int remove_all(int values[], int count, int unwanted)
{
  int from, to;

  for (from = to = 0; from < count; from++)
    if (values[from] != unwanted)
      {
        values[to] = values[from];
        to++;
      }
  return to;
}

int largest(const int values[], int count)
{
  int tail;

  if (count == 1)
    return values[0];
  tail = largest(values + 1, count - 1);
  return tail > values[0] ? tail : values[0];
}
