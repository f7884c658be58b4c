#include <stdio.h>

int main(int argc, char **argv) {
  int n, b;
  if (argc != 3 || !sscanf(argv[1], "%d", &n) || !sscanf(argv[2], "%d", &b) || n < 0 || b < 2 || b > 16) {
    printf("Please run it like this: base N BASE\n");
    return 1;
  }
  printf("The answer is: ");
  do {
    printf("%X", n % b);
    n = n / b;
  } while (n != 0);
  printf("\n");
  return 0;
}
