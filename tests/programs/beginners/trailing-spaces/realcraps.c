#include <stdio.h>
#include <stdlib.h>

int rolldie();
int throwdice(int point);

int main() {
  int seed;
  printf("Enter seed value: ");
  scanf("%d", &seed);
  srand(seed);
  char again = 'y';
  while (again == 'y') {
  int result = throwdice(0);
  int point = result;
  while (result > 0) {
    printf(" roll again \n");
    result = throwdice(point);
  }
  if (result == 0) printf(" Player wins!\n");
  else printf(" House wins!\n");
  printf("Play again? ");
  scanf(" %c", &again);
  }
  return 0;
}

int throwdice(int point) {
  int a = rolldie();
  int b = rolldie();
  int sum = a + b;
  printf("Player rolled %d + %d = %d", a, b, sum);
  if (point != 0) {
    if (sum == point) return 0;
    if (sum == 7) return -1;
    return sum;
  }
  if (sum == 7 || sum == 11) return 0;
  if (sum == 2 || sum == 3 || sum == 12) return -1;
  return sum;
}

int rolldie() {
  int n = 1 + rand() % 8;
  while (n > 6) {
    n = 1 + rand() % 8;
  }
  return n;
}
