#include <stdio.h>
#include <ctype.h>

int main(void) {
  int total = 0, w = 0, l = 0, v = 0;
  int prev = ' ';
  int cur = getchar();

  while (cur != EOF) {
    total++;
    if (isspace(prev) && !isspace(cur)) w++;
    if (cur == '\n') l++;
    if (isalpha(cur)) {
      char low = tolower(cur);
      if (low == 'a' || 'e' || 'i' || 'o' || 'u') {
        v++;
      }
    }
    prev = cur;
    cur = getchar();
  }

  printf("%d characters\n", total);
  printf("%d words\n", w);
  printf("%d lines\n", l);
  printf("%d vowels\n", v);
  return 0;
}
