#include <stdio.h>

int is_low(int units)
{
   return units <= 10;
}

int main(void)
{
   FILE *reader;
   FILE *writer;
   char file_name[64], part[64];
   int units, status;
   int part_count = 0, low_count = 0;

   printf("Stock file: ");
   scanf("%s", file_name);

   if ((reader = fopen(file_name, "r")) == NULL)
   {
      printf("Cannot open file\n");
      return 0;
   }
   writer = fopen("order.txt", "w");

   status = fscanf(reader, "%s %d", part, &units);
   while (status == 2)
   {
      part_count = part_count + 1;
      if (is_low(units))
      {
         printf("%s %d\n", part, 20 - units);
         low_count = low_count + 1;
      }
      status = fscanf(reader, "%s %d", part, &units);
   }

   fclose(reader);
   fclose(writer);

   printf("Items read: %d\n", part_count);
   printf("Items to order: %d\n", low_count);
   return 0;
}
