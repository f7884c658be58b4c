#include <stdio.h>

/* Euclid's algorithm */
int euclid(int big, int small)
{
   if (big % small == 0)
      return small;
   return euclid(small, big % small);
}

void read_fraction(int *numer, int *denom)
{
   scanf("%d %d", numer, denom);
}

int main(void)
{
   int num1, den1, num2, den2;

   read_fraction(&num1, &den1);
   read_fraction(&num2, &den2);

   if (den1 == 0 || num2 == 0)
   {
      printf("A denominator is zero.\n");
      return 0;
   }

   int res_num = (num1 * den2) + (num2 * den1);
   int res_den = den1 + den2;
   int factor = euclid(res_num, res_den);

   if (factor == res_den)
      printf("Result = %d\n", res_num / factor);
   else
      printf("Result = %d/%d\n", res_num / factor, res_den / factor);
   return 0;
}
