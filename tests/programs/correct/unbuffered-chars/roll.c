#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* Types one character at a time; each # stands for a number below 100. */
void type(const char *s, ...) {
  va_list ap;
  va_start(ap, s);
  for (; *s; s++) {
    if (*s != '#') { putchar(*s); continue; }
    int n = va_arg(ap, int);
    if (n > 9) putchar('0' + n / 10);
    putchar('0' + n % 10);
  }
  va_end(ap);
}

void start() {
  long long seed = 0;
  setvbuf(stdout, NULL, _IONBF, 0);
  setvbuf(stdin, NULL, _IONBF, 0);
  type("Enter seed value: ");
  scanf("%lld", &seed);
  srand((unsigned)seed);
}

int rolldie() {
  int r;
  for (r = rand(); (r & 6) == 6; r = rand());
  return r % 8 + 1;
}

/* Each die is shown as soon as it lands. */
int both() {
  int a, b;
  type("Player rolled ");
  type("# + ", a = rolldie());
  type("# = ", b = rolldie());
  type("#", a + b);
  return a + b;
}

int main() {
  start();
  for (const char *p = "\n\n\n\n\n"; *p; p++) { both(); putchar(*p); }
  return 0;
}
