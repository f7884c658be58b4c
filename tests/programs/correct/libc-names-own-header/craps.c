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

int throwdice ()
{
  int a = rolldie ();
  return index (write (a, rolldie ()));
}

int main (void)
{
  open ();
  while (signal (throwdice ()))
    ;
  return 0;
}
