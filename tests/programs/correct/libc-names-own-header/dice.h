#ifndef DICE_H
#define DICE_H

#include <stdio.h>
#include <stdlib.h>

/* None of the headers that declare these names is included, so they are ours. */
static int time; /* throws so far, up to five */

int rolldie()
{
  int n;
  do
    n = 1 + rand () % 8;
  while (n > 6);
  return n;
}

/* Opens the table. */
void open (void)
{
  int seed = 0;
  printf ("Enter seed value: ");
  scanf ("%d", &seed);
  srand (seed);
}

/* Writes one throw. */
int write (int a, int b)
{
  printf ("Player rolled %d + %d = %d", a, b, a + b);
  if (time < 5)
    time++;
  return a + b;
}

/* Closes the line. */
void close (const char *words)
{
  puts (words);
}

#endif
