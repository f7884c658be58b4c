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
  while (result > 0) {
    printf(" roll again\n");
    result = throwdice();
  }
  if (result == 0) printf(" Player wins!\n");
  else printf(" House wins!\n");
  return 0;
}

int throwdice() {
  int a = rolldie();
  int b = rolldie();
  int sum = a + b;
  printf("Player rolled %d + %d = %d", a, b, sum);
  if (sum == 7 || sum == 11) return 0;
  if (sum == 2 || sum == 3 || sum == 12) return -1;
  return sum;
}
