#include <stdio.h>

int main() {
   int total;
   int begin;

   printf("Days in the month: ");
   scanf("%d", &total);
   printf("Starting weekday (1=Sun, 7=Sat): ");
   scanf("%d", &begin);
   printf("Here is a month of %d days starting on day %d:\n\n", total, begin);
   printf(" Su Mo Tu We Th Fr Sa\n");

   int left = 7;
   for (int gap = begin; gap > 1; gap--) {
      printf("   ");
      left--;
   }
   int day = 0;
   do {
      printf("%3d", ++day);
      if (--left == 0) {
         printf("\n");
         left = 7;
      }
   } while (day < total);
   printf("\nHave a nice month!\n");
   return 0;
}
