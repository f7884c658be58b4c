#include <stdio.h>

int main(void)
{
   int height, stars, blanks;
   int ok = 0;

   while (ok == 0)
   {
      printf("Size (1-9): ");
      scanf("%d", &height);
      if (height >= 1 && height <= 9)
         ok = 1;
   }

   int widest = height;
   if (height % 2 == 0)
      widest = height - 1;

   for (int i = 0; i < height; i++)
   {
      if (i < height / 2)
         stars = 2 * i + 1;
      else
         stars = 2 * (height - i) - 1;
      blanks = (widest - stars) / 2;

      for (int j = 0; j < blanks + stars; j++)
         printf("%c", j < blanks ? ' ' : '*');
      printf("\n");
   }
   return 0;
}
