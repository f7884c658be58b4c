#include <stdio.h>
#define CAPACITY 50

int main(void)
{
   int data[CAPACITY];
   int howMany, needle;
   int foundAt = -1;

   scanf("%d", &howMany);
   for (int k = 0; k <= howMany - 1; k++)
      scanf("%d", &data[k]);
   scanf("%d", &needle);

   for (int k = 1; k <= howMany - 1; k++)
   {
      int card = data[k];
      int m = k - 1;
      while (m > 0 && data[m] > card)
      {
         data[m + 1] = data[m];
         m = m - 1;
      }
      data[m + 1] = card;
   }

   printf("Sorted:");
   for (int k = 0; k <= howMany - 1; k++)
      printf(" %d", data[k]);
   printf("\n");

   for (int k = 0; k <= howMany - 1; k++)
   {
      if (data[k] == needle)
      {
         foundAt = k + 1;
      }
   }

   if (foundAt != -1)
      printf("Found at position %d\n", foundAt);
   else
      printf("Not found\n");
   return 0;
}
