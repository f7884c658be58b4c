#include "dice.h"

/* Where an opening sum leads. */
static int index (int sum)
{
  return sum == 7 || sum == 11 ? 0 : sum > 3 && sum < 12 ? sum : -1;
}

/* Signals the result; true while the game goes on. */
static int signal (int result)
{
  close (result > 0 ? " roll again" : result < 0 ? " House wins!" : " Player wins!");
  return result > 0;
}

int throwdice (int point)
{
  int a = rolldie ();
  int sum = write (a, rolldie ());
  if (point == 0)
    return index (sum);
  return sum == point ? 0 : sum == 7 ? -1 : point;
}

/* Reads the player's answer. */
int read (void)
{
  char c;
  printf ("Play again? ");
  return scanf (" %c", &c) == 1 && c == 'y';
}

int main (void)
{
  open ();
  do
    {
      int point = 0;
      while (signal (point = throwdice (point)))
        ;
    }
  while (read ());
  return 0;
}
