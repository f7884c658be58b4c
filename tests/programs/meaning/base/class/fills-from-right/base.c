#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS(s) (strlen(s) > 0 && strspn(s, "0123456789") == strlen(s))

int main(int argc, char* argv[]) {
  if (argc == 3 && DIGITS(argv[1]) && DIGITS(argv[2])) {
    long x = strtol(argv[1], NULL, 10);
    long y = strtol(argv[2], NULL, 10);
    if (x <= 2147483647 && 2 <= y && y <= 16) {
      char table[] = "0123456789ABCDEF";
      char out[40] = {0};
      int p = 39;
      if (x == 0) out[--p] = '0';
      for (; x != 0; x = x / y) out[--p] = table[x % y];
      printf("%s\n", &out[p]);
      return 0;
    }
  }
  printf("Usage: base N BASE\n");
  return 1;
}
