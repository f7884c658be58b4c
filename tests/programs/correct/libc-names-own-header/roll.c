#include "dice.h"

int main (void)
{
  open ();
  while (time < 5)
    {
      int a = rolldie ();
      write (a, rolldie ());
      close ("");
    }
  return 0;
}
