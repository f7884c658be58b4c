#include <stdio.h>
#include <string.h>
#include <ctype.h>
#include <limits.h>

int largest(const int values[], int count) {
  if (count == 0)
    return INT_MIN;

  int first = values[0];
  int others = largest(values + 1, count - 1);

  return first > others ? first : others;
}

double mean(const int values[], int count) {
  double sum = 0.;

  for (size_t i = 0; i < (size_t)count; ++i)
    sum += (double)values[i];

  return sum / count;
}

int remove_all(int values[], int count, int unwanted) {
  int slow = 0, fast = 0; // two pointer technique

  while (fast < count) {
    if (values[fast] != unwanted)
      values[slow++] = values[fast];
    ++fast;
  }

  return slow;
}

int count_words(const char *text) {
  int res = 0, run = 0;

  for (const char *c = text; *c; ++c) {
    run = (*c == ' ') ? 0 : run + 1;
    if (run == 1)
      ++res;
  }

  return res;
}

void capitalise(char *text) {
  int run = 0;

  for (char *c = text; *c; ++c) {
    run = (*c == ' ') ? 0 : run + 1;
    if (run == 1)
      *c = toupper(*c);
  }
}

void reverse(char *text) {
  size_t n = strlen(text);

  for (size_t i = 0; i < n / 2; ++i) {
    char tmp = text[i];
    text[i] = text[n - 1 - i];
    text[n - 1 - i] = tmp;
  }
}
