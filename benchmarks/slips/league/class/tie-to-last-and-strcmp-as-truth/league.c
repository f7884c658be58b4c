#include <stdio.h>
#include <string.h>

#define WIN_POINTS 3

typedef struct entry {
   char label[40];
   int result[3];
   int total;
} entry_t;

int leader_of(entry_t table[], int count)
{
   int pick = 0;
   for (int e = 1; e < count; e++)
      if (table[e].total >= table[pick].total)
         pick = e;
   return pick;
}

int games_of(entry_t table[], int count, char label[])
{
   for (int e = 0; e < count; e++)
      if (strcmp(table[e].label, label))
         return table[e].result[0] + table[e].result[1] + table[e].result[2];
   return -1;
}

int main(void)
{
   entry_t table[20];
   char label[40];
   int count;

   scanf("%d", &count);
   for (int e = 0; e < count; e++)
   {
      scanf("%s", table[e].label);
      for (int r = 0; r < 3; r++)
         scanf("%d", &table[e].result[r]);
      table[e].total = WIN_POINTS * table[e].result[0] + table[e].result[1];
      printf("Team %s, points: %d\n", table[e].label, table[e].total);
   }
   printf("The leader is %s\n", table[leader_of(table, count)].label);

   scanf("%s", label);
   int games = games_of(table, count, label);
   if (games == -1)
      printf("Sorry, no such team\n");
   else
      printf("Matches played: %d\n", games);
   return 0;
}
