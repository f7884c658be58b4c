#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void usage(void) {
  printf("Usage: calc NUMBER add|sub|mul|div NUMBER\n");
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
  else if (!strcmp(op, "sub")) ans = x - y;
  else if (!strcmp(op, "mul")) ans = x * y;
  else if (!strcmp(op, "div")) ans = x / y;
  else usage();

  printf("Result: %.2f\n", ans);
  return 0;
}
