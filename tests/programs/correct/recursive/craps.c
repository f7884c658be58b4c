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

int throwdice() { return opening(second(rolldie())); }
int play() { return say(throwdice()) > 0 ? play() : 0; }

int main() { return printf("Enter seed value: "), srand(number(0)), play(); }
