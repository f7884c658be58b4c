#include <stdio.h>
#include <stdlib.h>

int rollDie();

int main() {
  int seed;
  printf("Enter seed value: ");
  scanf("%d", &seed);
  srand(seed);
  for (int i = 0; i < 5; i++) {
  int a = rollDie();
  int b = rollDie();
  int sum = a + b;
  printf("PLAYER ROLLED %d + %d = %d", a, b, sum);
  printf("\n");
  }
  return 0;
}

int rollDie() {
  int n = 1 + rand() % 8;
  while (n > 6) {
    n = 1 + rand() % 8;
  }
  return n;
}
