#include <stdio.h>

int main(void) {
   int amounts[26] = {0};
   int best = 0, bestAmount = 0;
   char c;

   printf("Your text was:\n");
   while (scanf("%c", &c) > 0) {
      printf("%c", c);
      for (int a = 0; a <= 25; a++) {
         if (c == 'a' + a || c == 'A' + a) {
            amounts[a]++;
         }
      }
   }

   printf("\nResults\n");
   for (int a = 0; a <= 25; a++) {
      if (amounts[a] > 0) {
         printf("%c: %d\n", 'a' + a, amounts[a]);
         if (bestAmount < amounts[a]) {
            bestAmount = amounts[a];
            best = a;
         }
      }
   }
   if (bestAmount > 0) {
      printf("Most common letter: %c\n", 'a' + best);
   } else {
      printf("No letters found.\n");
   }
   return 0;
}
