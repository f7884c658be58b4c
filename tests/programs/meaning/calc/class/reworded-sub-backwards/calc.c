#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void usage(void) {
  printf("Usage: calc a op b\n");
  exit(1);
}

int main(int argc, char **argv) {
  if (argc != 4) usage();
  double x = strtod(argv[1], NULL);
  double y = strtod(argv[3], NULL);
  char *op = argv[2];
  double ans = 0;

  if (!strcmp(op, "div") && y == 0) {
    puts("Error: division by zero");
    exit(1);
  }
  if (!strcmp(op, "add")) ans = x + y;
  else if (!strcmp(op, "sub")) ans = y - x;
  else if (!strcmp(op, "mul")) ans = x * y;
  else if (!strcmp(op, "div")) ans = x / y;
  else usage();

  printf("Answer = %.2f\n", ans);
  return 0;
}
