#include <stdio.h>
#include <string.h>

int main(void)
{
  int store[1000];
  int start = 0, end = 0;
  char what[16];

  printf("--- My Stack ---\n");
  while (scanf("%15s", what) == 1)
  {
    int amount = end - start;

    if (!strcmp(what, "size"))
      printf("There are %d items\n", amount);
    else if (!strcmp(what, "push"))
    {
      scanf("%d", &store[end]);
      if (amount < 5) end++;
      else printf("No room, the stack is full\n");
    }
    else if (strcmp(what, "pop") && strcmp(what, "top"))
      printf("I don't know that command\n");
    else if (amount == 0)
      printf("The stack is empty\n");
    else if (!strcmp(what, "pop"))
      printf("Removed %d\n", store[start++]);
    else
      printf("%d is on top\n", store[end - 1]);
  }
  return 0;
}
