#include <stdio.h>
#include <stdlib.h>

int rolldie() {
  const int n = 1 + rand() % 8;
  return n <= 6 ? n : rolldie();
}

int report(int a, int b) { return printf("Player rolled %d + %d = %d", a, b, a + b), a + b; }
int second(int first) { return report(first, rolldie()); }
int number(int n) { return scanf("%d", &n) == 1 ? n : 0; }

void rolls(int n) {
  if (n == 0) return;
  rolls(n - 1);
  second(rolldie());
  puts("");
}

int main() { return printf("Enter seed value: "), srand(number(0)), rolls(5), 0; }
