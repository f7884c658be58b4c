#include <stdio.h>
#include <stdlib.h>

int rolldie();
void throwdice();
int result;

int main() {
  int seed;
  printf("Enter seed value: ");
  scanf("%d", &seed);
  srand(seed);
  throwdice();
  while (result > 0) {
    printf(" roll again\n");
    throwdice();
  }
  if (result == 0) printf(" Player wins!\n");
  else printf(" House wins!\n");
  return 0;
}

void throwdice() {
  int a = rolldie();
  int b = rolldie();
  int sum = a + b;
  printf("Player rolled %d + %d = %d", a, b, sum);
  result = sum;
  if (sum == 7 || sum == 11) result = 0;
  if (sum == 2 || sum == 3 || sum == 12) result = -1;
}

int rolldie() {
  int n = 1 + rand() % 8;
  while (n > 6) {
    n = 1 + rand() % 8;
  }
  return n;
}
