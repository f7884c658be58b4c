#include <stdio.h>
#include <stdlib.h>

int rolldie();
int throwdice();

int main() {
  int seed;
  printf("Enter seed value: ");
  scanf("%d", &seed);
  srand(seed);
  int result = throwdice();
  while (result >= 4 && result <= 10 && result != 7) {
    printf(" roll again\n");
    result = throwdice();
  }
  if (result == 7 || result == 11) printf(" Player wins!\n");
  else printf(" House wins!\n");
  return 0;
}

int throwdice() {
  int a = rolldie();
  int b = rolldie();
  int sum = a + b;
  printf("Player rolled %d + %d = %d", a, b, sum);
  return sum;
}

int rolldie() {
  int n = 1 + rand() % 8;
  while (n > 6) {
    n = 1 + rand() % 8;
  }
  return n;
}
