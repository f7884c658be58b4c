#include <stdio.h>

int main() {
   int number, copy, d;
   int cnt = 0;
   int add = 0;
   int back = 0;

   printf("Enter a number: ");
   scanf("%d", &number);
   if (number < 0) number = -number;
   copy = number;

   do {
      d = copy % 10;
      copy = copy / 10;
      back = (back * 10) + d;
      add = d;
      cnt = cnt + 1;
   } while (copy > 1);

   printf("digit count = %d\n", cnt);
   printf("digit sum = %d\n", add);
   printf("reverse = %d\n", back);
   if (back == number) printf("palindrome = yes\n");
   else printf("palindrome = no\n");
   return 0;
}
