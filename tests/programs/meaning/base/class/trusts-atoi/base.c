#include <stdio.h>
#include <stdlib.h>

int main(int count, char *args[])
{
   int n = -1, sys = 0, k = 0;
   char buf[40];

   if (count == 3) {
      n = atoi(args[1]);
      sys = atoi(args[2]);
   }
   if (n < 0 || sys < 2 || sys > 16) {
      printf("Bad arguments! usage: base N BASE\n");
      return 1;
   }

   do {
      buf[k] = '0' + n % sys;
      if (buf[k] > '9')
         buf[k] += 7;   /* jump to the letters */
      k++;
   } while ((n /= sys) > 0);

   printf("Converted number: ");
   while (k)
      putchar(buf[--k]);
   putchar('\n');
   return 0;
}
