#include <stdio.h>

int main()
{
  double pay, owed = 0;
  int level = 0;

  printf("Income: ");
  scanf("%lf", &pay);

  if (pay < 0)
  {
    printf("Invalid income\n");
    return 0;
  }
  else if (pay <= 10000)
  {
    level = 1;
  }
  else if (pay <= 40000)
  {
    level = 2;
    owed = 0.2 * (pay - 10000);
  }
  else if (40000 < pay <= 90000)
  {
    level = 3;
    owed = 0.2 * 30000 + 0.3 * (pay - 40000);
  }
  else
  {
    level = 4;
    owed = 0.2 * 30000 + 0.3 * 50000 + 0.45 * (pay - 90000);
  }

  printf("Band: %d\nTax: %.2f\nNet: %.2f\n", level, owed, pay - owed);
  return 0;
}
