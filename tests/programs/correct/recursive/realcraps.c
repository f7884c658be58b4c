#include <stdio.h>
#include <stdlib.h>

int rolldie() {
  const int n = 1 + rand() % 8;
  return n <= 6 ? n : rolldie();
}

int report(int a, int b) { return printf("Player rolled %d + %d = %d", a, b, a + b), a + b; }
int second(int first) { return report(first, rolldie()); }
int number(int n) { return scanf("%d", &n) == 1 ? n : 0; }

int say(int r) { return puts(r > 0 ? " roll again" : r < 0 ? " House wins!" : " Player wins!"), r; }
int opening(int s) { return s == 7 || s == 11 ? 0 : s == 2 || s == 3 || s == 12 ? -1 : s; }

int later(int s, int point) { return s == point ? 0 : s == 7 ? -1 : point; }
int chase(int point) { return say(point) > 0 ? chase(later(second(rolldie()), point)) : 0; }
int yes(int c) { return c == 'y' || (c != 'n' && c != EOF && yes(getchar())); }
int game() { return chase(opening(second(rolldie()))), printf("Play again? "), yes(getchar()); }

/* Batches double in size, so the stack stays shallow however long the session. */
int batch(int depth) { return depth == 0 ? game() : batch(depth - 1) && batch(depth - 1); }
int session(int depth) { return batch(depth) ? session(depth + 1) : 0; }

int main() { return printf("Enter seed value: "), srand(number(0)), session(0); }
