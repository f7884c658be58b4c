#include <stdio.h>
#include <stdlib.h>

int rolldie();

int main() {
  int seed;
  printf("Enter seed value: ");
  scanf("%d", &seed);
  srand(seed);
  for (int i = 0; i < 5; i++) {
  int a = rolldie();
  int b = rolldie();
  int sum = a + b;
  printf("Player rolled %d+%d=%d", a, b, sum);
  printf("\n");
  }
  return 0;
}

int rolldie() {
  int n = 1 + rand() % 8;
  while (n > 6) {
    n = 1 + rand() % 8;
  }
  return n;
}
