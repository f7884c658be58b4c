#include <stdio.h>

int main(void)
{
   int box[12][12] = {{0}};
   int lines, columns, u, v, s;

   scanf("%d %d", &lines, &columns);
   for (u = 0; u < lines * columns; u++)
      scanf("%d", &box[u / columns][u % columns]);

   printf("Sum of each row =");
   u = 0;
   while (u < lines)
   {
      for (s = 0, v = 0; v < columns; v++)
         s += box[u][v];
      printf(" %d", s);
      u++;
   }

   printf("\nSum of each column =");
   u = 0;
   while (u < columns)
   {
      for (s = 0, v = 0; v < lines; v++)
         s += box[u][v];
      printf(" %d", s);
      u++;
   }

   int high = box[0][0];
   int hu = 0, hv = 0;
   for (u = 0; u < lines; u++)
      for (v = 0; v < columns; v++)
         if (box[u][v] > high)
         {
            high = box[u][v];
            hu = u;
            hv = v;
         }
   printf("\nBiggest = %d in row %d and column %d\n", high, hu, hv);
   return 0;
}
