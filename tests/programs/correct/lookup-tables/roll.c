#include <stdio.h>
#include <stdlib.h>

static const unsigned char FACE[8] = {1, 2, 3, 4, 5, 6};

int rolldie() {
  int f;
  while (!(f = FACE[rand() & 7])) {}
  return f;
}

int main() {
  int seed = 0, d[5][2];
  printf("Enter seed value: ");
  scanf("%d", &seed);
  srand(seed);
  /* All ten dice are rolled before anything is shown. */
  for (int i = 0; i < 10; i++) d[i / 2][i % 2] = rolldie();
  for (int i = 0; i < 5; i++)
    printf("Player rolled %d + %d = %d\n", d[i][0], d[i][1], d[i][0] + d[i][1]);
}
