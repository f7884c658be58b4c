#include <stdio.h>
#include <string.h>

int main()
{
   char instr[25];
   int nums[10];
   int howmany = 0;
   int known;

   while (scanf("%24s", instr) != EOF)
   {
      known = 0;
      if (strcmp(instr, "push") == 0)
      {
         known = 1;
         scanf("%d", &nums[howmany]);
         howmany++;
         if (howmany > 5)
         {
            printf("ERROR - Stack is full!\n");
            howmany = 5;
         }
      }
      if (strcmp(instr, "pop") == 0)
      {
         known = 1;
         if (howmany >= 1)
         {
            printf("Poped: %d\n", nums[howmany - 1]);
            howmany--;
         }
         else printf("ERROR - Stack is emtpy!\n");
      }
      if (strcmp(instr, "top") == 0)
      {
         known = 1;
         if (howmany >= 1) printf("top = %d\n", nums[howmany - 1]);
         else printf("ERROR - Stack is emtpy!\n");
      }
      if (strcmp(instr, "size") == 0)
      {
         known = 1;
         printf("size = %d\n", howmany);
      }
      if (known == 0) printf("ERROR - Unkown command %s!\n", instr);
   }
   printf("Bye");
   return 0;
}
