// Strings and arrays – my tests are in try_it.c
#include "mystrings.h"

#define SWAP(type, a, b) do { type tmp_ = (a); (a) = (b); (b) = tmp_; } while (0)

int count_words(const char *text) {
  State state = BETWEEN;
  int result = 0;
  for (unsigned i = 0; text[i]; i += 1) {
    switch (state) {
    case BETWEEN:
      if (text[i] != ' ') { state = INSIDE; result += 1; }
      break;
    case INSIDE:
      if (text[i] == ' ') state = BETWEEN;
      break;
    }
  }
  return result;
}

void reverse(char *text) {
  unsigned lo = 0, hi = 0;
  while (text[hi]) hi += 1;
  for (; lo + 1 < hi; lo += 1, hi -= 1) SWAP(char, text[lo], text[hi - 1]);
}

void capitalise(char *text) {
  State state = BETWEEN;
  for (unsigned i = 0; text[i]; i += 1) {
    if (state == BETWEEN)
      for (int k = 0; k < 26; k += 1)
        if (text[i] == 'a' + k) text[i] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[k];
    state = text[i] == ' ' ? BETWEEN : INSIDE;
  }
}

// x̄ = Σx / n
double mean(const int values[], int count) {
  double sigma = 0;
  for (int i = 0; i != count; i += 1) sigma += values[i];
  return sigma / count;
}

// the unwanted ones end up at the back
int remove_all(int values[], int count, int unwanted) {
  int front = 0;
  for (int i = 0; i < count; i += 1)
    if (values[i] != unwanted) {
      SWAP(int, values[front], values[i]);
      front += 1;
    }
  return front;
}

// knockout: first v last, the loser drops out
int largest(const int values[], int count) {
  if (count == 1) return *values;
  if (values[0] < values[count - 1]) return largest(values + 1, count - 1);
  return largest(values, count - 1);
}
