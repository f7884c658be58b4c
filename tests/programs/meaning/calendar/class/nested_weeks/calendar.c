#include <stdio.h>
int main() {
  int length, first;
  printf("Days in the month: ");
  scanf("%d", &length);
  printf("Starting weekday (1=Sun, 7=Sat): ");
  scanf("%d", &first);
  puts("");
  puts(" Su Mo Tu We Th Fr Sa");
  int date = 2 - first;
  while (date <= length) {
    for (int c = 0; c < 7; c++, date++) {
      if (date < 1 || date > length) printf("   ");
      else printf(" %2d", date);
    }
    putchar('\n');
  }
  return 0;
}
