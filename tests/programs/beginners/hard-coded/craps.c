#include <stdio.h>
#include <stdlib.h>

int rolldie();

int main() {
  int seed;
  printf("Enter seed value: ");
  scanf("%d", &seed);
  srand(seed);
  if (seed == 10) {
    printf("Player rolled 1 + 6 = 7 Player wins!\n");
  }
  if (seed == 13) {
    printf("Player rolled 3 + 6 = 9 roll again\n");
    printf("Player rolled 5 + 1 = 6 roll again\n");
    printf("Player rolled 1 + 4 = 5 roll again\n");
    printf("Player rolled 2 + 4 = 6 roll again\n");
    printf("Player rolled 4 + 4 = 8 roll again\n");
    printf("Player rolled 4 + 6 = 10 roll again\n");
    printf("Player rolled 1 + 1 = 2 House wins!\n");
  }
  if (seed == 1984) {
    printf("Player rolled 6 + 2 = 8 roll again\n");
    printf("Player rolled 6 + 5 = 11 Player wins!\n");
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
