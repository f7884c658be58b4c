#include <stdio.h>

int main() {
   char in[100], out[100];
   int move, i;
   int abc = 0;

   printf("Message: ");
   fgets(in, 100, stdin);
   printf("Shift: ");
   scanf("%d", &move);

   for (i = 0; in[i] != '\n'; i++) {
      if (in[i] > 96 && in[i] < 122) {
         out[i] = (in[i] - 97 + move) % 26 + 97;
         abc = abc + 1;
      }
      else if (in[i] > 64 && in[i] < 91) {
         out[i] = (in[i] - 65 + move) % 26 + 97;
         abc = abc + 1;
      }
      else {
         out[i] = in[i];
      }
   }
   out[i] = '\0';

   printf("Coded: %s\n", out);
   printf("Letters: %d of %d\n", abc, i);
   return 0;
}
