#include <stdio.h>

int countDigits(int v) {
  int c = 0;
  while (v > 0) {
    v /= 10;
    c++;
  }
  return c;
}

int addDigits(int v) {
  int s = 0;
  for (; v > 0; v /= 10)
    s += v % 10;
  return s;
}

int flip(int v) {
  int f = 0;
  for (; v > 0; v /= 10)
    f = 10 * f + v % 10;
  return f;
}

int main(void) {
  int value;
  scanf("%d", &value);
  if (value < 0) value *= -1;

  printf("Number of digits: %d\n", countDigits(value));
  printf("Sum of digits: %d\n", addDigits(value));
  printf("Backwards: %d\n", flip(value));
  printf("Is it a palindrome? %s\n", flip(value) == value ? "yes" : "no");
  return 0;
}
