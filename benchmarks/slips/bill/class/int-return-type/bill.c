#include <stdio.h>

int split(double money, int ways)
{
   return money / ways;
}

int main(void)
{
   double check, tip_percent, tip_amount;
   double grand_total, share;
   int party_size;

   printf("Bill amount: ");
   scanf("%lf", &check);

   printf("Tip percent: ");
   scanf("%lf", &tip_percent);

   printf("People: ");
   scanf("%d", &party_size);

   if (party_size <= 0)
   {
      printf("Nobody to pay\n");
      return 0;
   }

   tip_amount = check * tip_percent * 0.01;
   grand_total = check + tip_amount;
   share = split(grand_total, party_size);

   printf("Tip: %.2f\n", tip_amount);
   printf("Total: %.2f\n", grand_total);
   printf("Each pays: %.2f\n", share);

   return 0;
}
