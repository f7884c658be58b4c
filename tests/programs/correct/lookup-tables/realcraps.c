#include <stdio.h>
#include <stdlib.h>

static const unsigned char FACE[8] = {1, 2, 3, 4, 5, 6};

int rolldie() {
  int f;
  while (!(f = FACE[rand() & 7])) {}
  return f;
}

static const int RESULT[13] = {0, 0, -1, -1, 4, 5, 6, 0, 8, 9, 10, 0, -1};
static const char *const WORDS[] = {"House wins!", "Player wins!", "roll again"};

int throwdice(const int *row) {
  int d[2];
  for (int i = 0; i < 2; i++) d[i] = rolldie();
  int r = row[d[0] + d[1]];
  printf("Player rolled %d + %d = %d %s\n", d[0], d[1], d[0] + d[1], WORDS[r > 0 ? 2 : r + 1]);
  return r;
}

int main() {
  int seed = 0, next[13][13];
  char reply[16];
  for (int p = 0; p < 13; p++)
    for (int s = 0; s < 13; s++)
      next[p][s] = !p ? RESULT[s] : s == p ? 0 : s == 7 ? -1 : p;
  printf("Enter seed value: ");
  scanf("%d", &seed);
  srand(seed);
  do {
    for (int p = 0; (p = throwdice(next[p])) > 0;) {}
    printf("Play again? ");
  } while (scanf("%15s", reply) == 1 && *reply == 'y');
}
