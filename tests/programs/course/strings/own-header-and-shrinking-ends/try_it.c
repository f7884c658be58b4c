#include <stdio.h>
#include "mystrings.h"

int main(void) {
  char s[] = "  déjà vu 2day ";
  int v[] = {-3, -1, -8};
  capitalise(s);
  printf("[%s] %d\n", s, count_words(s));
  printf("%d %f\n", largest(v, 3), mean(v, 3));
  return 0;
}
