#include <stdio.h>

int seen[256];

int both(char lower) {
  return seen[(int)lower] + seen[lower - 'a' + 'A'];
}

int main(void) {
  for (int b = getchar(); b != EOF; b = getchar()) seen[b]++;

  char winner = 'z';
  for (char l = 'z'; l >= 'a'; l--) {
    if (both(l) >= both(winner)) winner = l;
  }
  if (!both(winner)) {
    puts("No letters found.");
    return 0;
  }
  for (char l = 'a'; l <= 'z'; l++) {
    if (both(l)) printf("%c: %d\n", l, both(l));
  }
  printf("Most common letter: %c\n", winner);
}
